# Witnesses and prospects. In company one event is judged by everyone present,
# each from their own place, so no answer pleases the whole room.
scenes:
  the_queue:
  - {wait: until 19:00, if: hour < 19}
  - set: subjects += "boiler"
  - with: Tadek, Ida, Dot, Denis
  - Monday night, and half the village is queueing at Dot's. The door opens on Tadek Wrona, the coke merchant, and the talk stops. A gap appears all round him.
  - Ida: I'll not be served alongside him, Dot. His wet coke put Wilf's boiler out, and Wilf in the ground.
  - Dot (in your ear): And them at the pictures every Friday for nine years.
  - set: subjects += "Fridays"
  - Dot's lad Denis, who is wrapping, tears the paper. Everyone has turned to see what Wilf's child will do.
  - choice:
    - option: Go and stand in the gap
      tags: kind
      then:
      - event: stood_by_tadek
      - Tadek: You should know that it is draughty here.
      - Ida leaves without her supper. Dot gives you the big fish.
    - You: You've a nerve, Mr Wrona, showing your face.
      then:
      - event: blamed_coke
      - Tadek: It is the only one I have. Good night, Miss Pask.
      - Ida moves up to make room for you. Denis has gone out the back, and you can hear him being ill.
    - option: Study the price list
      then:
      - {event: fobbed_off, with: Tadek}
      - {feel: disappointment 0.5, who: Tadek}
      - Cod is one and three. You have it by heart before the door closes behind him, and he has seen you learning it.

  the_frost:
  - wait: until 21:00
  - with: Denis
  - That night the stars come out like tacks. Denis meets you in the yard.
  - event: frost
  - Denis: Fourteen degrees of frost, the wireless says. And we're down to the slack. If it drops under forty in there we'll lose the end bay. It's going to go out. It's going to go out again.
  - choice:
    - option: Knock up Tadek and buy a load (four pounds of your {pounds})
      if: pounds >= 4
      then:
      - set: pounds -= 4
      - if: cleared
        then:
        - {event: bought_coke, with: Tadek}
        else:
        - {event: bought_coke, with: "Tadek, Ida"}
      - He delivers in his pyjamas{Tadek.estranged ? , without a word}. {not cleared ? Across the lane, Ida's curtain moves.} The coke burns beautifully.
      - event: fire_held
      - call: the_desk
    - option: Sit up with him all night (and sleep through half tomorrow morning)
      tags: kind
      You: Shove up. We'll nurse it through together.
      id: sat_up
      then:
      - wait: until 04:00
      - event: mucked_in
      - You burn the slack, then the hen house, then the kitchen chairs. At four the needle stands at forty-six, and stays.
      - event: fire_held
      - call: denis_confesses
        if: mood(pleasant) and trusts and not (you_know or estranged)
    - You: You know that boiler better than I do. It's yours tonight.
      then:
      - event: trusted
      - if: trusts and not estranged
        then:
        - He stands a little straighter. Whenever you look out there is a steady thread of smoke.
        - event: fire_held
        else:
        - He is proud, but he is not yet easy with you, and is so frightened of letting it die that he smothers it. Before you are in bed the end bay has gone limp, and ten boxes with it.
        - event: frost_got_in
      - call: the_desk

  the_desk:
  - if: not stock_book
    then:
    - set: subjects += "book"
    - You cannot sleep. In your father's desk, under the bank's letters, is a stock book tied shut with raffia. He has written BURN on it.
    - choice:
      - option: Cut the raffia
        id: cut_raffia
        then:
        - call: read_stock_book
      - option: Take it to the fire
        tags: kind
        then:
        - You get as far as the range. It is his handwriting, and there will be no more of it. You leave the book on Ida's bench, still tied.

  read_stock_book:
  - set: stock_book = true
  - set: subjects += ["book", "roots", "cup"]
  - February 1947, in his square pencil. "Took 12 roots from L. Hepworth's plot, C.H. being at the infirmary. To keep from frost. Will return."
  - Every February since, he has written it again. "Will return." Garside's Crimson, eleven cups and all, belongs to the man next door.

  the_door:
  - with: Denis, Ida
  - Ida is in the yard, with Denis by the sleeve. The shed door has been left ajar, and a blade of daylight is turning the first row green.
  - Ida: Who was last through here? I'm asking, Denis. I can ask all day.
  - It was Denis. You saw him from the landing, asleep on his feet.
  - choice:
    - You: It was me. I went to look at it, and forgot.
      tags: kind
      then:
      - event: took_the_blame
      - Ida: Born over that door, and you can't shut it. I'd expect better of a goat.
      - Denis looks at you {Denis.estranged ? as if it might be a trick | as if you had pulled him out of the canal}.
    - You: He's yours to deal with, Miss Pask. I'll not interfere.
      then:
      - event: let_him_catch_it
      - It takes four minutes and she does not repeat herself. Afterwards she gives you a short nod, as between officers.
    - option: Mend the latch, and blame nobody (an hour)
      You: Never mind who. Somebody find me a screwdriver.
      then:
      - wait: 1 hour
      - You fix the latch, which has been loose since you were nine. Neither of them has got what they wanted, but it shuts.
  - wait: 30 minutes
  - if: chosen(sat_up)
    then:
    - You sit down on the stairs to change your socks, and the night catches up with you. You lose an hour and a half.
    - wait: 90 minutes

  # Gossip that the player never hears about might as well not have happened.
  the_pump:
  - with: Dot
  - Dot is out early, swilling her step, and you cannot get past.
  - first:
    - Dot: I'm not speaking to you, after our Denis. You can have one question, and I shan't enjoy it.
      if: lost
    - Dot: It's all round, you know, what you said to {target(insult)}. I've never seen {teller(insult)} so put out. Folk have calmed down, they do, but calming down's not forgetting, is it?
      if: heard(insult)
    - Dot: I've told everybody what you called me, and I feel ever so much better. I shouldn't think you will.
      if: befell(insult)
    - Dot: They're still doing you in the queue, you know. You've a nerve, Mr Wrona. I've had to ask them not to do the walk.
      if: remembers(blamed_coke)
    - Dot: Three days, and I've not heard one really nasty thing you've said. It's been very hard on trade.
  - choice:
    - You: What's the word on Ida?
      then:
      - Dot: "{Ida.comes ? She's had her best apron on the line, so make of that what you like.
          | {Ida.willing ? She says nobody's asked her, and she's not one to push in.
          | She's been asking what's on the wireless tonight. Ida! {Ida.lost ? I should save your shoe leather. | I should go round, if I were you.}}}"
    - You: What's Mr Hepworth up to?
      then:
      - first:
        - Dot: He's been seen talking to the constable, and he doesn't even like him.
          if: Hepworth.lost
        - Dot: He's told the basses to keep tonight free, and won't say what for.
          if: Hepworth.comes
        - Dot: Walking up and down by his gate, like a man who wants asking something.
          if: Hepworth.fond and not Hepworth.sore
        - Dot: He's bought a tin of white paint, for numbering sheds.
    - You: Has anybody seen Mr Wrona?
      then:
      - Dot: "{Tadek.comes ? He's been up since five washing that lorry, and him with nowhere to take it.
          | {Tadek.fond and not Tadek.estranged ? He's sat in the cab with his cap on. I think he'd go, if it was put to him properly.
          | He's drained the radiator and put a sheet over her. I said, has somebody died, and then I remembered.}}"
  - wait: 30 minutes

  the_chapel:
  - {wait: until 19:30, if: hour < 19}
  - with: Hepworth, Ida, Dot
  - Choir practice. Ida and Dot are in the altos. There is a gap in the baritones. Hepworth raps on the stand.
  - first:
    - Hepworth: Garside has dealt squarely with me, and I will not see a Garside ruined. Three hundred pounds for the shed. I should not, I am afraid, require the staff.
      if: (remembers(owned_up) or remembers(scratched)) and not estranged
    - Hepworth: We have a visitor, whose family and mine have matters outstanding. I will settle them before witnesses. Three hundred pounds for the shed, and all that is in it. I should not require the staff.
      if: hepworth_knows
    - Hepworth: Before the Handel. Three hundred pounds for the shed, Garside, as it stands. Your debt paid, and money over. I should not require the staff.
  - Ida looks straight ahead of her, at the hymn board. Whatever you say now, one of them will be hearing it for years.
  - choice:
    - You: Bring the papers tomorrow night. I may be glad of them.
      then:
      - event: dangled
      - Hepworth takes the Handel at a gallop. One of the altos is not singing.
    - You: It's not for sale, and Miss Pask is not staff.
      tags: kind
      then:
      - event: refused
      - Hepworth: Then we shall turn to number four hundred and six, which concerns pride.
      - From the altos, for the first time in living memory, Ida can be heard{Ida.estranged ? , though she does not look your way}.
    - option: Say nothing, and go and stand in the gap in the baritones
      then:
      - event: sang
      - {event: fobbed_off, with: Ida}
      - His copy is still there, with the breaths pencilled in. You breathe where he did. Hepworth is moved{Hepworth.estranged ? , against his will}; Ida would have liked an answer.
