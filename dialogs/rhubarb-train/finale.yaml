# The reckoning. terms.yaml decides who comes, and each coming or staying away
# gives its reason. `boxes` is chalked up for the player.
scenes:
  the_pull:
  - with: nobody
  - {wait: until 18:00, if: hour < 18}
  - Six o'clock. You light the candles on their iron spikes, all down the shed, and stand at the door. You are good for fifteen boxes. The bank wants a hundred.
  - set: boxes = 15
  - if: Denis.remembers(frost_got_in)
    then:
    - Call it five, with what the frost had.
    - set: boxes -= 10
  - choice:
    - option: Put on your father's apron and begin
      then:
      - There is a mint imperial in the pocket. You work down the first row, listening to the lane.
    - option: Send to the Miners' Welfare for three men, worth fifteen (four pounds)
      if: pounds >= 4
      then:
      - set: pounds -= 4
      - set: boxes += 15
      - They are willing, and used to the dark, and pull rhubarb as if it were pit props. Fifteen boxes. You listen to the lane.
    - option: Wait at the gate
      then:
      - You count the lit windows, and try to think what you have said in each.
  - {call: ida_comes, with: Ida}
  - {call: denis_comes, with: Denis}
  - {call: dot_comes, with: Dot}
  - That makes {boxes}, by the chalk on the door. There are ten more in the young crowns along the wall, which are meant to be left. Pulled now, they will never crop again. {Ida.remembers(turned_out) ? Ida has seen you looking.}
  - choice:
    - option: Strip them
      then:
      - set: boxes += 10
      - They come up easily, thin and bright as pencils.
      - if: Ida.remembers(turned_out)
        then:
        - {event: stripped, with: Ida}
        - Ida: He split those in November, on his knees. I'll finish the night, but ask me no favours.
    - option: Leave them for a next year that may not be yours
      tags: kind
      then:
      - You step round them, as he would have.
      - if: Ida.remembers(turned_out)
        then:
        - {event: spared, with: Ida}
        - Ida has seen. She moves her candle a little, so that it lights your row as well.
  - {call: tadek_comes, with: Tadek}
  - wait: until 21:00
  - Nine o'clock. At this rate you will have {boxes} boxes. There is a knock, such as an alderman might give.
  - with: Hepworth
  - call: hepworth_comes
  - with: nobody
  - call: tea
  - wait: until 23:15
  - if: boxes >= 100
    then:
    - goto: the_platform
  - goto: short

  ida_comes:
  - if: comes
    then:
    - event: turned_out
    - set: boxes += 40
    - first:
      - Ida: I've not come for you. I've not forgotten, either. I've come because it's ready.
        if: befell(insult) or remembers(scratched)
      - Ida: You came and asked me first, over them roots. Wilf never would have. Move.
        if: gave_leave
      - Ida: You told Clement Hepworth I wasn't staff, so I've come as a visitor. Move.
        if: remembers(refused)
      - Ida: "{remembers(kept_faith) ? You stood by Wilf, so I'll stand by you.} You've lit too many candles. Move."
    - Ida goes down the first row like a sewing machine. That is forty.
    else:
    - first:
      - narrate: Ida's apron is on the gatepost, folded. The note says, "From the hired help."
        if: sore
      - narrate: Ida's door stays shut. She kept your father's secret fourteen years, and you did not keep it a week.
        if: wilf_exposed
      - narrate: Ida does not come. She heard you ask for the papers, in chapel, and she is not required.
        if: lost
      - narrate: Ida's door stays shut. She might have borne a good deal, but you gave Hepworth her cup.
        if: not fond and remembers(scratched)
      - narrate: >-
          Across the lane, Ida draws her curtains, on her first Thursday off since 1930.
          {befell(soothed) ? She wanted a gaffer, and you brought her sympathy.
          | {remembers(stood_by_tadek) or remembers(bought_coke) ? You had time enough for Mr Wrona, and too little for her.
          | {heard(insult) or befell(small) ? She knows what your tongue has been doing this week.
          | She goes by work and plain speaking, and did not get enough of either.}}}
        if: not fond
      - narrate: Ida stands a while at her window, and stays there. She has nothing against you, but she never did learn whose side you were on.
        if: not terms_met
      - Ida sits across the lane with her coat on. She would have come, but she has never in her life gone where she was not asked.

  denis_comes:
  - if: comes
    then:
    - if: remembers(promised) and not cleared
      then:
      - Denis comes, because you are keeping his secret. But a secret kept is not a secret gone, and he keeps running back to look at the boiler. Fifteen, perhaps.
      else:
      - set: denis_boxes = 20
      - Denis: I've banked the fire. I've checked it twice. Only twice! {you_know ? It's easier, now it's been said.} Where do you want me?
      - That is twenty.
    - set: boxes += denis_boxes
    - event: turned_out
    else:
    - first:
      - narrate: Denis stays down the stokehole. {sore ? You told him what he was, and he believed you. | He told you the worst thing he knew, and you passed it on.}
        if: estranged
      - narrate: Denis stays down the stokehole, with the door shut. {remembers(let_him_catch_it) ? You left him to Ida, and he has not felt safe since. | He never got over being frightened of you.}
        if: not fond
      - narrate: Denis gets as far as the top step, and goes back. Whatever ties him to that boiler, he has not told you.
        if: not terms_met
      - Denis stays with the boiler. You never asked him, and he supposes that you had your reasons.

  dot_comes:
  - if: comes
    then:
    - event: turned_out
    - set: boxes += 25
    - Dot: >-
        I've shut! I've put Gone To Rhubarb!
        {marched ? You came to me first, and I'll not forget it. | {remembers(shielded) ? You look after mine and I'll look after yours.
        | {befell(wages) ? Well, the till's no worse off. | Well, you've been such good value.}}}
        I've brought our Maureen and a bucket of chips, which end do you pull?
    - Between them, twenty-five.
    else:
    - first:
      - narrate: Dot sends word that she is sure you will manage, being so good at telling people things.
        if: remembers(named_denis)
      - narrate: Dot sends word that you got her lad to Ida's without her, so you can get your rhubarb to London the same way.
        if: lost
      - narrate: Dot sends word that a drain cannot be spared on a Thursday.
        if: sore
      - narrate: Dot sends word that she would have come, only she keeps thinking of what you said to {target(insult)}.
        if: not fond and heard(insult)
      - narrate: The wind brings a smell of frying. {chosen(blamed_dot) ? Dot cannot face you, since the letters. | {has(pledged, name) ? Dot meant it when she said yes, but she has gone off you since. | Dot shuts for her friends, and you have not quite been one.}} {befell(wages) ? Your three pounds come back, in a chip paper.}
        if: not fond
      - narrate: Dot sends chips, and her love. But Thursday is three pounds in the till, and you gave her nothing to set against it.
        if: not terms_met
      - Dot is open as usual, and telling the whole queue that she has not been asked.

  tadek_comes:
  - first:
    - {call: no_lorry, if: not comes}
    - if: Ida.remembers(turned_out)
      then:
      - Headlamps swing across the yard. Tadek climbs down, and Ida is standing in the shed door.
      - if: Ida.remembers(confession) or Ida.remembers(named_denis)
        then:
        - Ida: It was dry, Mr Wrona.
        - Tadek: Yes, Miss Pask.
        - Ida: Well, don't stand there. What's on, tomorrow?
        - call: lorry
        else:
        - {call: the_gate, with: "Ida, Tadek"}
    - call: lorry_unopposed

  no_lorry:
  - You listen for a lorry, and there is none. It will be the handcart, then.
  - first:
    - narrate: Tadek has not forgotten {sore ? what you said to him, and you never took it back | who made a joke of his hat}.
      if: estranged
    - narrate: Tadek has heard what you said to {target(insult)}. He has been spoken to like that himself, and does not drive for it.
      if: not fond and heard(insult)
    - narrate: Tadek drives for friends, and {befell(soothed) or befell(flattery) ? he does not make them out of soft words | you did not get so far as that}.
      if: not fond
    - narrate: Tadek would have liked to come. But you bought no coke and no petrol, and he is still the man who sold it wet.
      if: not terms_met
    - Tadek is sitting in the cab, in his own yard. He has been unwelcome too long to come unasked.

  lorry_unopposed:
  - Tadek: Somebody has ordered a lorry? Good. For {remembers(bought_coke) or befell(wages) ? a customer | a friend} I have also two hands, hardly used.
  - call: lorry

  lorry:
  - {event: turned_out, with: Tadek}
  - set: boxes += 25
  - With no handcart to push, you can pull for two hours longer. Twenty-five more.
  - if: Denis.remembers(turned_out) and not cleared
    then:
    - {forget: turned_out, who: Denis}
    - set: boxes -= denis_boxes
    - Tadek wishes Denis good evening, kindly. It is more than Denis can stand. The stokehole door shuts on him, and on his {denis_boxes == 20 ? twenty | fifteen}.

  the_gate:
  - Ida: If he comes in, I go home.
  - narrate: But she is looking at his hat, and has not moved towards her coat.
    if: carried_word and not remembers(stripped)
  - choice:
    - You: He comes in, Ida. I'm asking you to bear it.
      tags: kind
      then:
      - if: (carried_word or (early and devoted)) and not remembers(stripped)
        then:
        - Ida: You've earned one. That was it. He stops at that end.
        else:
        - event: leaned_on
        - forget: turned_out
        - set: boxes -= 30
        - She finishes the box she is on, because she is Ida, and gets her coat. Thirty boxes go up the lane with her.
      - call: lorry
    - You: I'm sorry, Mr Wrona. I can't spare her.
      then:
      - {event: sent_away, who: Tadek}
      - Tadek: No. I never could either.
      - He has to reverse the whole length of the lane.
    - You: The coke was dry. Denis was in Leeds that night.
      if: Denis.remembers(confession)
      then:
      - {event: named_denis, with: "Ida, Tadek, Denis"}
      - It carries, in a shed. Ida looks at Tadek, and slowly stands aside. Behind you a door bangs, and someone is running.
      - if: Denis.remembers(turned_out)
        then:
        - {forget: turned_out, who: Denis}
        - set: boxes -= denis_boxes
      - if: Dot.remembers(turned_out)
        then:
        - {event: named_denis, with: Dot}
        - {forget: turned_out, who: Dot}
        - set: boxes -= 25
        - Dot goes after him without a word, and Maureen after her, with the chips. That is twenty-five gone.
      - call: lorry

  hepworth_comes:
  - if: remembers(dangled) and not remembers(let_slip)
    then:
    - Hepworth: The papers, Garside, as requested. Three hundred pounds, and you may all go to bed.
    - choice:
      - option: Sign
        then:
        - goto: sold
      - You: I'm sorry. I find I can't.
        tags: kind
        then:
        - event: no_sale
        - He folds them up very small.
  - if: stock_book and not (remembers(owned_up) or remembers(let_slip))
    then:
    - He has never been inside this shed. He lifts a candle to the nearest stick, and frowns, like a man trying to place a tune. {receptive ? He is humming it. | He is in no humour to be told what it is.}
    - narrate: Down the row, Ida's hands have stopped. She has given you no leave.
      if: Ida.remembers(turned_out) and not gave_leave
    - choice:
      - option: Take the stock book out of your pocket
        tags: kind
        then:
        - call: hepworth_roots
        - tell: owned_up to Ida
        - {set: asked += name, if: not lost}
        - if: Ida.remembers(turned_out) and not gave_leave
          then:
          - {forget: turned_out, who: Ida}
          - set: boxes -= 25
          - Ida hangs up her apron. She had twenty-five boxes left in her, and she takes them home.
      - You: Garside's Crimson. It came up by chance.
        then:
        - Hepworth: Yes. So he always said.
  - first:
    - if: (remembers(let_slip) and liking < 0.1) or (remembers(sprang_it) and liking < 0)
      then:
      - goto: dug_up
    - Hepworth: I had the choir in the lane, Garside, to pull what I took to be my own crop. They can go home.
      if: remembers(no_sale) and not devoted and not remembers(owned_up) and not estranged and has(pledged, name)
    - if: comes and (devoted or remembers(owned_up) or not remembers(no_sale))
      then:
      - event: turned_out
      - set: boxes += 30
      - Hepworth: >-
          {remembers(owned_up) ? Lilian's rhubarb shall not miss its train. | {remembers(scratched) ? One may assist a grower who is not competing. | I find that I like you, which is a great inconvenience.}}
          I happened to be passing with twenty-two people. Basses to the far end! Tenors, where you can do no harm!
      - They pull in time, to the Handel. It is worth thirty boxes.
    - Hepworth: I have twenty-two singers at home by their fires, Garside. Or cattle, as I believe you have it. Good night.
      if: sore
    - Hepworth: I shall not hinder you. She would have wanted it to go to London. But I cannot pull it, Garside, not tonight, not for you.
      if: lost or (hepworth_knows and not fond)
    - Hepworth: You have had me draw up papers for nothing. You will hardly expect a choir as well. Good night.
      if: remembers(no_sale)
    - Hepworth: >-
        I came only to see how you did. {remembers(refused) ? One does not lend a choir to a person who has snubbed one in front of it.
        | {befell(soothed) ? You have been sorry for me this week, and I now return the compliment. | I lend my choir to those I think uncommonly well of.}} Good night.
      if: not fond
    - Hepworth: I bear you no ill will, Garside. But those sticks will beat me in March, and I will not carry them to the bench. Good night.
      if: not terms_met
    - Hepworth: I have sent the choir home. I kept them until half past eight, in case I should be asked. Good night.

  tea:
  - wait: until 22:00
  - Ten o'clock. Your hands are red to the wrist, and the chalk says {boxes}.
  - choice:
    - option: Stop for tea
      tags: kind
    - option: Work straight through, for five boxes more if nobody minds
      then:
      - if: Dot.remembers(turned_out) or Hepworth.remembers(turned_out)
        then:
        - set: boxes -= 5
        - "{Dot.remembers(turned_out) ? Dot minds | The basses mind}. There is a discussion, and then there is tea after all, and it has cost you five boxes."
        else:
        - set: boxes += 5
        - The tea goes cold in the can. Five more.
        - leave: tea
  - narrate: Ida drinks hers standing up, facing the work.
    if: Ida.remembers(turned_out)
  - narrate: Denis has fallen asleep against a post, and nobody is watching the gauge, and it is fifty-five.
    if: Denis.remembers(turned_out)
  - narrate: Dot is telling Maureen what happened at seven o'clock, although Maureen was there.
    if: Dot.remembers(turned_out)
  - narrate: Tadek lies on his back between the rows, listening to it grow.
    if: Tadek.remembers(turned_out)
  - narrate: Hepworth has pulled one box, and supervised the rest.
    if: Hepworth.remembers(turned_out)
  - There is one mug over. It is brown, with a chip, and you had set it out without thinking.
  - choice:
    - You: Well, Dad. You might have written.
      then:
      - All down the shed the buds go on ticking, like a man about to say something.
    - You: I should have come, Dad.
      tags: kind
      then:
      - It is three weeks late, and said to a vegetable. You feel better than you have any right to.
    - option: Drink his too, and get on
      then:
      - It is what he would have done with yours.

  the_platform:
  - The train stands steaming at Ouzel Green halt, with {boxes} boxes of yours aboard. The guard licks his pencil. He needs a name for the waybill. {hepworth_knows ? It cannot be Garside, now that the man next door knows whose it is.}
  - first:
    - choice:
      - You: Garside. Garside's Crimson, same as ever.
        if: not hepworth_knows
        then:
        - goto: family_name
      - You: Put Lilian Hepworth. It's her rhubarb.
        if: stock_book
        then:
        - goto: lilian
      - You: Pask. I. Pask, proprietor. And is there room for me?
        tags: kind
        if: Ida.remembers(turned_out) and not Ida.remembers(stripped)
        then:
        - goto: idas_shed
    - goto: lilian

  short:
  - A quarter past eleven, and {boxes} boxes. The rest stands in the dark, still growing. Far off, you hear the train whistle for the junction.
  - choice:
    - You: Tadek, how far is it to Covent Garden?
      if: Tadek.remembers(turned_out) and boxes >= 65
      then:
      - goto: by_road
    - You: Dot, how many people do you know with an oven?
      if: Dot.remembers(turned_out)
      then:
      - goto: crumble
    - option: "{Hepworth.remembers(turned_out) ? Ask Hepworth | Go after Hepworth and ask} if his offer stands"
      if: Hepworth.liking >= 0 and not Hepworth.estranged
      then:
      - goto: sold
    - option: Blow out the candles
      then:
      - goto: daylight
