# Every ending calls one epilogue, which asks each person what they remember.
# `strongest(You)` finds the thing they will always tell about you.
scenes:
  family_name:
  - It makes top price at Covent Garden, and the bank manager calls you by your first name. In March {Hepworth.remembers(scratched) ? you keep your word, and Hepworth has the cup, and speaks for an hour | you win the cup}. You never do use the return ticket.
  - if: stock_book
    then:
    - On Sundays you see Hepworth weeding a bare square of earth, and you say good morning. Next February you open the stock book and find a pencil. "Will return."
    else:
    - "{Hepworth.remembers(scratched) ? Afterwards he comes round and stands a long time in your shed, | Hepworth comes second. He stands a long time before your three red sticks,} with a puzzled look, and you wonder what your father would have said to him."
  - call: afterwards
  - end: the_family_name
    title: The Family Name

  lilian:
  - The bank is paid on Friday. On Saturday you carry eleven cups next door in a wheelbarrow, and your father's name comes off the board at the Institute, leaving a clean patch.
  - In the autumn you and Hepworth plant twelve roots inside a low rail. He tells you that you are doing it wrong. It is in the catalogues now, between Hawke's Champagne and Prince Albert, under her name.
  - call: afterwards
  - end: lilian
    title: Lilian

  idas_shed:
  - Ida: Don't be soft. I couldn't. It'd want a new roof, and the end bay's all wrong, I've said so for years. I'd have it out by Easter.
  - You ride to London in the guard's van, on your own rhubarb, owning nothing. Every February a long box comes to the Gas Board. There is never a note, but it is beautifully nailed.
  - call: afterwards
  - end: idas_shed
    title: I. Pask, Proprietor

  by_road:
  - with: Tadek
  - Tadek: A hundred and eighty-six miles. The market shuts at nine. So we pull until two, and then I show you what a navigator is.
  - He takes the Great North Road by the stars, with the boxes roped behind and you holding the door shut. You come into Covent Garden at ten to nine, on the pavement.
  - Late fruit makes a poor price. The bank takes the house and leaves you the shed, and you live in the packing room. It is always fifty-five degrees.
  - call: afterwards
  - end: the_great_north_road
    title: The Great North Road

  crumble:
  - with: Dot
  - Dot: All of them, love. Why? Oh. Oh! Maureen, get your bike!
  - By Sunday every house from here to Wakefield has bought rhubarb, and been told why. It is not enough, and the bank has the shed. But it is still called the Crumble Winter.
  - There is a room over the chip shop, and Dot could do with someone on potatoes. It is only until you get straight. You are there nineteen years.
  - call: afterwards
  - end: the_crumble_winter
    title: The Crumble Winter

  sold:
  - with: Hepworth
  - Hepworth: You have done the sensible thing, Garside. I had expected to enjoy it more.
  - You sign on an upturned box. The debt is paid, with enough over for a headstone and a flat with a bath. By summer the shed has a large 10 painted on it{hepworth_knows ? , and under that, quite small, LILIAN}.
  - Sometimes in February you pass a greengrocer's, and see that particular red, and are late for work.
  - call: afterwards
  - end: shed_number_ten
    title: Shed Number Ten

  dug_up:
  - Hepworth: Constable Firth is in the lane. Every root in this shed is descended from stolen goods, and not a stick leaves it.
  - choice:
    - You: He kept them alive, Mr Hepworth. He meant to give them back.
      then:
      - Hepworth: Had I heard that kindly, and from a friend, I believe I could have borne it.
    - You: You'd let it rot, sooner than see it go?
      then:
      - Hepworth: I have thought it rotted these fourteen years. I am used to the idea.
  - The train goes without you. The lawyers take two years, and by then there is nothing alive to own. Hepworth saved one crown, they say, and keeps it in his cellar, and sits with it.
  - call: afterwards
  - end: stolen_goods
    title: Stolen Goods

  daylight:
  - On Friday the bank's man props both doors open to take his inventory. You have never seen the place by daylight. It is only a shed.
  - The ticking stops by noon. The leaves spread and turn green, and the sticks go tough and ordinary, and look, you cannot help thinking, much happier. You catch the 2.15.
  - call: afterwards
  - end: daylight
    title: Daylight

  afterwards:
  - with: nobody
  - choice:
    - option: And the others?
  - first:
    - narrate: Tadek has a cousin in Canada, who waits in vain for him. He and Ida go to the pictures on Fridays, and in 1964 he says something.
      if: cleared
    - narrate: Tadek lets the Canada boat go. Ida still says that it was wet, but one Friday in May he has to hold his hat on his knee.
      if: carried_word and not Tadek.remembers(sent_away)
    - narrate: Tadek leaves for Canada in April. Ida still believes it was the coke. You could have told her, and some nights you nearly write.
      if: Denis.remembers(confession)
    - Tadek leaves for Canada in April. The people who buy up his coke remark on how well it burns.
  - first:
    - narrate: Denis works off his debt at the coke yard, singing. You hear him on the wireless once, something about a train.
      if: Ida.remembers(confession)
    - narrate: Denis joins the army, to be somewhere nobody knows. Dot keeps his guitar dusted.
      if: Ida.remembers(named_denis)
    - narrate: Denis sends you a card every Christmas. It only ever says thank you, and he never plays again.
      if: Denis.remembers(promised)
    - Denis grows into a grey, careful man, who gets up in the night to check things.
  - first:
    - narrate: Ida tends your father's grave, and does not speak to you across it.
      if: wilf_exposed or (Ida.remembers(kept_faith) and visits(lilian) > 0)
    - narrate: Asked about you, Ida says that you knew your place, and hers.
      if: Ida.strongest(You) == "insult" and Ida.befell(insult) and not Ida.forgiven(insult)
    - narrate: Asked about you, Ida says that you made your choice at that gate, and she made hers.
      if: visits(the_gate) > 0 and not Ida.remembers(turned_out)
    - narrate: Asked about you, Ida says that you could be taught. People who know her are astonished.
      if: Ida.trusts and not Ida.estranged
    - narrate: Asked about you, Ida says that you came when it mattered, eventually, and so did she.
      if: Ida.remembers(turned_out)
    - Asked about you, Ida says that you missed a good ham.
  - first:
    - narrate: And at the chip shop they still do the things you said that week, with the voice.
      if: Dot.times(insult) >= 2
    - narrate: And Dot never tells it at all. It is the only story she has ever been known to keep.
      if: Dot.lost
    - narrate: And Dot tells it to everyone, all her life. In her version you are taller.
      if: Dot.trusts and not Dot.estranged
    - And Dot tells it now and then, when trade is slow. It is mostly about the frost.
