# The reckoning. Liking decides who comes, memory decides what they say about
# it, and mood decides how well they work. `boxes` is chalked up for the player.
scenes:
  the_pull:
  - wait: until 18:00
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
    - option: Send to the Miners' Welfare for two men (four pounds)
      if: pounds >= 4
      then:
      - set: pounds -= 4
      - set: boxes += 10
      - They are willing, and used to the dark, and pull rhubarb as if it were pit props. Ten boxes. You listen to the lane.
    - option: Wait at the gate
      then:
      - You count the lit windows, and try to think what you have said in each.
  - {call: ida_comes, with: Ida}
  - {call: denis_comes, with: Denis}
  - {call: dot_comes, with: Dot}
  - That makes {boxes}, by the chalk on the door. There are ten more in the young crowns along the wall, which are meant to be left. Pulled now, they will never crop again.
  - choice:
    - option: Strip them
      then:
      - set: boxes += 10
      - They come up easily, thin and bright as pencils.
      - if: Ida.remembers(turned_out)
        then:
        - {event: stripped, with: Ida}
        - Ida: He split those in November, on his knees. I'll not say any more.
    - option: Leave them for a next year that may not be yours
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
  - if: liking >= 0.05
    then:
    - event: turned_out
    - set: boxes += 40
    - first:
      - Ida: I've not come for you. I've not forgotten, either. I've come because it's ready.
        if: befell(insult) or remembers(owned_up)
      - Ida: You've lit too many candles. Move.
    - Ida goes down the first row like a sewing machine. That is forty.
    else:
    - first:
      - narrate: Ida's apron is on the gatepost, folded. The note says, "From the hired help."
        if: befell(insult) and not forgiven(insult)
      - narrate: Ida's door stays shut. She kept your father's secret fourteen years, and you did not keep it a week.
        if: remembers(owned_up) or remembers(let_slip)
      - Across the lane, Ida draws her curtains. It is her first Thursday off since 1930.

  denis_comes:
  - if: liking >= 0.25
    then:
    - if: mood(pleasant) or liking >= 0.35
      then:
      - set: boxes += 25
      - Denis: I've banked the fire. I've checked it twice. Only twice! Where do you want me?
      else:
      - set: boxes += 15
      - Denis comes, but keeps running back to look at the boiler. Fifteen, perhaps.
    - event: turned_out
    else:
    - Denis stays down the stokehole, with the door shut.

  dot_comes:
  - if: liking >= 0.2
    then:
    - event: turned_out
    - set: boxes += 25
    - Dot: I've shut! I've put Gone To Rhubarb! I've brought our Maureen and a bucket of chips, which end do you pull?
    else:
    - first:
      - narrate: Dot sends word that she is sure you will manage, being so good at telling people things.
        if: remembers(named_denis)
      - narrate: Dot sends word that she would have come, only she keeps thinking of what you said to {target(insult)}.
        if: heard(insult) and not forgiven(insult)
      - The wind brings a smell of frying. Dot is open as usual.

  tadek_comes:
  - first:
    - narrate: You listen for a lorry, and there is none. It will be the handcart, then.
      if: liking < 0.15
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

  lorry_unopposed:
  - Tadek: Somebody has ordered a lorry? Good. I have also two hands, hardly used.
  - call: lorry

  lorry:
  - {event: turned_out, with: Tadek}
  - set: boxes += 25
  - With no handcart to push, you can pull for two hours longer. Twenty-five more.

  the_gate:
  - Ida: If he comes in, I go home.
  - choice:
    - You: He comes in, Ida. I'm asking you to bear it.
      then:
      - if: liking >= 0.3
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
      - It carries, in a shed. Ida looks at Tadek, and slowly stands aside. Behind you the stokehole door bangs, and someone is running.
      - if: Denis.remembers(turned_out)
        then:
        - {forget: turned_out, who: Denis}
        - set: boxes -= 15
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
        then:
        - event: no_sale
        - He folds them up very small.
  - if: stock_book and not (remembers(owned_up) or remembers(let_slip))
    then:
    - He has never been inside this shed. He lifts a candle to the nearest stick, and frowns, like a man trying to place a tune.
    - choice:
      - option: Take the stock book out of your pocket
        then:
        - call: hepworth_roots
        - tell: owned_up to Ida
      - You: Garside's Crimson. It came up by chance.
        then:
        - Hepworth: Yes. So he always said.
  - first:
    - if: (remembers(let_slip) and liking < 0.1) or (remembers(sprang_it) and liking < 0)
      then:
      - goto: dug_up
    - if: liking >= 0.3 or (remembers(owned_up) and liking >= 0.2)
      then:
      - event: turned_out
      - set: boxes += 35
      - Hepworth: I happened to be passing, with twenty-two people. Basses to the far end! Tenors, where you can do no harm!
      - They pull in time, to the Handel. It is worth thirty-five boxes.
    - Hepworth: I have twenty-two singers at home by their fires, Garside. Or cattle, as I believe you have it. Good night.
      if: befell(insult) and not forgiven(insult)
    - Hepworth: I shall not hinder you. She would have wanted it to go to London. But I cannot pull it, Garside, not tonight, not for you.
      if: remembers(owned_up) or remembers(let_slip)
    - Hepworth: I came only to see how you did. I see how you do. Good night.

  tea:
  - wait: until 22:00
  - Ten o'clock. Your hands are red to the wrist.
  - choice:
    - option: Stop for tea
    - option: Work straight through, for five boxes more
      then:
      - set: boxes += 5
      - leave: tea
  - narrate: Ida drinks hers standing up, facing the work.
    if: Ida.remembers(turned_out)
  - narrate: Denis has fallen asleep against a post, and nobody is watching the gauge, and it is fifty-five.
    if: Denis.remembers(turned_out)
  - narrate: Dot is telling Maureen what happened at seven o'clock, although Maureen was there.
    if: Dot.remembers(turned_out)
  - narrate: Tadek lies on his back between the rows, listening to it grow.
    if: Tadek.remembers(turned_out)
  - narrate: Hepworth has pulled one box, and supervised thirty-four.
    if: Hepworth.remembers(turned_out)
  - There is one mug over. It is brown, with a chip, and you had set it out without thinking.
  - choice:
    - You: Well, Dad. You might have written.
      then:
      - All down the shed the buds go on ticking, like a man about to say something.
    - You: I should have come, Dad.
      then:
      - It is three weeks late, and said to a vegetable. You feel better than you have any right to.
    - option: Drink his too, and get on
      then:
      - It is what he would have done with yours.

  the_platform:
  - The train stands steaming at Ouzel Green halt, with {boxes} boxes of yours aboard. The guard licks his pencil. He needs a name for the waybill.
  - first:
    - choice:
      - You: Garside. Garside's Crimson, same as ever.
        if: not (Hepworth.remembers(owned_up) or Hepworth.remembers(let_slip))
        then:
        - goto: family_name
      - You: Put Lilian Hepworth. It's her rhubarb.
        if: stock_book
        then:
        - goto: lilian
      - You: Pask. I. Pask, proprietor. And is there room for me?
        if: Ida.remembers(turned_out)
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
    - option: Go after Hepworth and ask if his offer stands
      if: Hepworth.liking >= 0
      then:
      - goto: sold
    - option: Blow out the candles
      then:
      - goto: daylight
