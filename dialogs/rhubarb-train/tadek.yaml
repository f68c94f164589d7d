# A dead end for gossip: Tadek hears things from Dot and repeats nothing, so he
# is the one person to whom anything can safely be said.
scenes:
  tadek:
  - with: Tadek
  - if: visits(tadek) > 1
    then:
    - call: tadek_manner
    - call: tadek_news
  - first:
    - {call: tadek_yard, once: true}
    - {call: tadek_letter, once: true}
    - {call: tadek_stars, once: true}
    - He pours tea into a glass, and waits to hear what you have brought.
  - call: tadek_temper
  - call: tadek_news
  - call: talk
  - first:
    - if: liking >= 0.15
      then:
      - cycle:
        - Tadek: I will consult my diary. It is a very restful book. Yes, I think the lorry is free {when}.
        - Tadek: Six o'clock, at your gate. Whether I am let in is another question.
        - He salutes you, not altogether as a joke.
        - Tadek: I have said yes. You English, you ask until it is no.
    - cycle:
      - Tadek: There is also the handcart. Two miles. People say it is good for the chest.
      - Tadek: I drive for customers and for friends. You see my difficulty.
      - He shuts the gate behind you, gently, and you hear the bolt.
      - Tadek: The lorry is tired. We are both tired.

  tadek_news:
  - once: each
    first:
    - Tadek: You spoke very clearly in the fish shop. I admire this. At the back they heard every word.
      if: befell(blamed_coke) and not forgiven(blamed_coke)
    - Tadek: I have looked for it on the map, this home you would send me to. No, I am not angry. Angry was for one evening. Now I only know you.
      if: befell(insult) and not forgiven(insult) and visits(tadek) > 1
    - Tadek: Mrs Mallinson wraps my fish in the news. So I know what you said to {target(insult)}. You have a strange method of recruiting.
      if: heard(insult)

  tadek_manner:
  - mood:
      slightly relaxed:
      - cycle:
        - Tadek is lying along the running board with a book, in four degrees of sun.
        - Tadek: Ah, the landowner. Sit. Nothing is happening, and there is enough for two.
        - Tadek has the engine running, for the pleasure of hearing it.
      else:
      - cycle:
        - Tadek has dusted the passenger seat, in case you should want it.
        - Tadek: I heard the gate and I was pleased. Imagine. At my age.
        - Tadek has washed a second glass.

  tadek_temper:
  - mood:
      bored:
      - He begins moving coke from one heap to another. Yesterday he moved it the other way.
      pleasant:
      - cycle:
        - He finds a heel of sausage in the toolbox, and cuts it exactly in half.
        - Tadek: This is the longest conversation I have had since January. I may have to lie down.
        - He is whistling something slow, with a great many corners in it.
        - He tips his cap over his eyes, which with him is a mark of confidence.
      else:
      - cycle:
        - He wipes his hands, finger by finger, and regards you from a considerable altitude.
        - Tadek: You have more to say? How generous.
        - He says something to the lorry in Polish, and you feel that it agrees.

  tadek_stars:
  - He has a road map of England open on the bonnet, and a brass instrument out of its case. A pencil line runs from Ouzel Green to London.
  - Tadek: Only a game. Suppose a man missed a train, but he had a lorry, and most of a load. I like to know that a thing could be done. It is better than doing it, and uses no petrol.
  - choice:
    - You: Show me. Where would we stop for tea?
      then:
      - event: listened
      - Tadek: Stamford, four minutes. You said we. I notice these things, it is the training.
    - option: Hold the map down against the wind, and call the miles
      then:
      - event: mucked_in
      - It comes to a hundred and eighty-six. He writes it on his cuff.
    - You: That wreck wouldn't get as far as Doncaster.
      then:
      - event: leaned_on
      - Tadek: She can hear you. I have come home from Berlin in worse, and with less of it.

  tadek_yard:
  - Forty tons of coke, and not a footprint in the yard. Somebody has chalked WET on the lorry. Tadeusz Wrona is underneath it.
  - Tadek: I navigated a bomber to Berlin nineteen times. Now I cannot find one customer in Ouzel Green. You have come to ask if I killed your father, or to borrow the lorry?
  - choice:
    - You: The lorry. But I'd like to know the other thing too.
      then:
      - event: levelled
      - Tadek: Good. Both. It was dry, whoever tells you what. I say this once to each person, and then we talk about something else.
    - You: Nobody could think that of a war hero like yourself.
      then:
      - event: flattery
      - Tadek: In 1945 I was a hero. In 1946 I was taking somebody's job. Please, no more promotions.
    - You: If you don't like it here, you could always go home.
      then:
      - event: insult
      - Tadek: I would, but they have moved it. It is in Russia now.
  - A hand comes out from under the lorry and feels about for a spanner.
  - choice:
    - option: Crawl under and hold the lamp
      then:
      - event: mucked_in
      - Tadek: You may say what you like down here. I am the only man in Yorkshire who repeats nothing. It helps that nobody speaks to me.
    - You: Drive for me {when}, or I might start believing it.
      if: not remembers(confession)
      then:
      - event: leaned_on
      - Tadek: Ah. I have met this kind of invitation. Usually it had a stamp on.
    - option: Rub the chalk off the door with your sleeve
      then:
      - event: listened
      - Tadek: They will only do it again. But thank you. It was also badly lettered.

  tadek_letter:
  - There is a letter on the dashboard with a Canadian stamp.
  - Tadek: My cousin has a garage in Winnipeg. I must answer by Friday. Nine years I took Miss Pask to the pictures, and I was getting ready to say something. What would you do?
  - recall: shunned
  - choice:
    - You: Go. People here don't change their minds.
      if: not (Ida.remembers(confession) or Ida.remembers(named_denis))
      then:
      - event: levelled
      - Tadek: That is honest. I hoped for something worse and more cheerful.
    - You: What were you going to say to her?
      then:
      - event: listened
      - He tells you. It is in Polish and takes some time, and you have no trouble following it.
    - You: Could it wait until you've shifted my rhubarb?
      then:
      - event: fobbed_off
      - Tadek: Of course. First the vegetable, then the life.
