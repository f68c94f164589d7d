# A dead end for gossip: Tadek hears things from Dot and repeats nothing, so he
# is the one person to whom anything can safely be said.
scenes:
  tadek:
  - with: Tadek
  - if: estranged
    then:
    - Tadek Wrona talks to you through the bars of his gate.
    - call: tadek_news
    else:
    - if: visits(tadek_yard) > 0
      then:
      - call: tadek_manner
      - call: tadek_news
  - first:
    - {call: tadek_yard, once: true, if: not estranged}
    - {call: tadek_letter, once: true, if: not estranged}
    - {call: tadek_stars, once: true, if: not estranged}
    - {narrate: "He pours tea into a glass, and waits to hear what you have brought.", if: not estranged}
  - {call: tadek_temper, if: shows_temper}
  - {call: tadek_news, if: visits(tadek) == 1}
  - call: talk
  - best:
    - narrate: He says something to the lorry in Polish, and you feel that it agrees.
      if: estranged
    - narrate: He shuts the gate behind you, gently, and you hear the bolt.
      if: cool
    - Tadek: Come again. It makes footprints.
      if: friendly
    - narrate: He salutes you, not altogether as a joke.
      if: friendly
    - Tadek: Six o'clock, at your gate. Whether I am let in is another question.
      if: said_yes and not cleared and has(this_visit, "answered")
    - Tadek (as you open your mouth): I have said yes. You English, you ask until it is no.
      if: said_yes and not has(this_visit, "answered") and not chosen(said_already)
      id: said_already

  tadek_asked:
  - first:
    - Tadek: "{sore ? After what you said? I have a very short list of things I will not carry. | Ask my hat. I hear it is well known in the village.}"
      if: estranged
    - if: not warm
      then:
      - cycle:
        - Tadek: There is also the handcart. Two miles. People say it is good for the chest.
        - Tadek: The lorry is tired. We are both tired.
    - if: not fond
      then:
      - cycle:
        - Tadek: I drive for customers and for friends. You see my difficulty.
        - Tadek: You are nearly a friend. Be rude to me a little more, it helps.
    - Tadek: >-
        {once ? I would like to. But the tank is empty, and so is the order book. Buy coke, or buy petrol, or give me back my name. I am not proud; any one will do.
        | Coke, petrol or my name. The lorry does not run on conversation.}
      if: not terms_met
    - if: true
      then:
      - cycle:
        - Tadek: I will consult my diary. It is a very restful book. Yes, I think the lorry is free {when}.
        - Tadek: The diary is agreeable. So is the lorry.

  tadek_on(topic = ""):
  - first:
    - Tadek: Already a woman has ordered a hundredweight, and could not look at me. It is a beginning.
      if: topic == "boiler" and cleared
    - if: topic == "boiler"
      then:
      - if: confides
        then:
        - Tadek: I was out early that morning, and I saw who got off the first bus from Leeds. {you_know ? I see that you know it too. | Say this word to the boy, gently.} From me it would be an excuse.
        - set: subjects += "Leeds"
        else:
        - Tadek: It was dry. There is more, but I keep it for friends, and at present there is a vacancy.
        - call: not_yet(topic)
    - if: topic == "Leeds" and not (confides or you_know)
      then:
      - Tadek: A fine city. I have nothing to say about anybody who goes there. Not yet, not to you.
      - call: not_yet(topic)
    - Tadek: "{cleared ? I bear him no grudge. At sixteen I also missed things. | He is a child who missed a bus. While it is a secret he will run from me, so do not plan to have us both in one shed.}"
      if: topic == "Leeds"
    - {call: tadek_fridays, if: topic == "Fridays"}
    - Tadek: Eleven years two grown men fight over a pudding. I was in a war with less feeling.
      if: topic == "cup"
    - Tadek: "{stock_book ? So he was paying off something. Show it to the one it hurts, but first ask the one who kept it. And not to the fish shop. | He asked me once if in Poland a thing is still stolen when you mean to give it back. I said, ask the Russians.}"
      if: topic == "book"
    - Tadek: Before my time. But I deliver to both yards, and the alderman looks at your father's rubbish heap like a man who hears his own language in the street.

  tadek_fridays:
  - first:
    - Tadek: I have looked in the newspaper to see what is on. Only looked. One must not rush.
      if: cleared
    - if: confides
      then:
      - Tadek: I still go. I still buy two, and on the other seat I put my hat. Tell her this, when she likes you enough to listen, and perhaps she will bear me for one night. Only her.
      - event: took_message
    - if: true
      then:
      - Tadek: That is the one thing I did not have to declare at Liverpool. Ask when we are better acquainted.
      - call: not_yet("Fridays")

  tadek_news:
  - once: each
    first:
    - Tadek: You spoke very clearly in the fish shop. I admire this. At the back they heard every word.
      if: befell(blamed_coke) and not forgiven(blamed_coke)
    - Tadek: I have looked for it on the map, this home you would send me to. No, I am not angry. Angry was for one evening. Now I only know you.
      if: befell(insult) and not forgiven(insult) and visits(tadek) > 1
    - Tadek: Three people have asked after my hat. I gave you one thing to carry, and you sold it for fish.
      if: remembers(sold_tadek)
    - Tadek: Mrs Mallinson wraps my fish in the news. So I know what you said to {target(insult) == "Dot" ? her | {target(insult)}}. You have a strange method of recruiting.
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
      - shuffle:
        - He finds a heel of sausage in the toolbox, and cuts it exactly in half.
        - Tadek: This is the longest conversation I have had since January. I may have to lie down.
        - He is whistling something slow, with a great many corners in it.
        - He tips his cap over his eyes, which with him is a mark of confidence.
      else:
      - shuffle:
        - He wipes his hands, finger by finger, and regards you from a considerable altitude.
        - Tadek: You have more to say? How generous.

  tadek_stars:
  - Presently he spreads a road map of England on the bonnet, and takes a brass instrument out of its case. A pencil line runs from Ouzel Green to London.
  - Tadek: Only a game. Suppose a man missed a train, but he had a lorry, and most of a load. I like to know that a thing could be done. It is better than doing it, and uses no petrol.
  - choice:
    - You: Show me. Where would we stop for tea?
      tags: kind
      then:
      - event: listened
      - Tadek: Stamford, four minutes. You said we. I notice these things, it is the training.
    - option: Hold the map down against the wind, and call the miles (an hour)
      then:
      - wait: 1 hour
      - event: mucked_in
      - It comes to a hundred and eighty-six. He writes it on his cuff.
    - You: That wreck wouldn't get as far as Doncaster.
      then:
      - event: leaned_on
      - Tadek: She can hear you. I have come home from Berlin in worse, and with less of it.

  tadek_yard:
  - Forty tons of coke, and hardly a footprint in the yard. Somebody has chalked WET on the lorry. Tadeusz Wrona is underneath it.
  - Tadek: I navigated a bomber to Berlin nineteen times. {remembers(bought_coke) ? Now I have one customer, who comes at night. | Now I cannot find one customer in Ouzel Green.} {visits(tadek) > 1 ? So, we begin again. What is it you most want, the lorry or the truth? | You have come to ask {cleared ? my pardon | if I killed your father}, or to borrow the lorry?}
  - set: subjects += "boiler"
  - choice:
    - You: The lorry. But I'd like to know the other thing too.
      if: not you_know
      then:
      - event: levelled
      - Tadek: Good. Both. It was dry, whoever tells you what. I say this once to each person, and then we talk about something else.
    - You: The lorry. I'm not here to be your friend.
      then:
      - event: blunt
      - Tadek: Thank God. The vicar came to be my friend, and it took all afternoon.
    - You: Nobody could think ill of a war hero like yourself.
      tags: kind
      then:
      - event: flattery
      - Tadek: In 1945 I was a hero. In 1946 I was taking somebody's job. Please, no more promotions.
    - You: If you don't like it here, you could always go home.
      then:
      - event: insult
      - Tadek: I would, but they have moved it. It is in Russia now.
      - He draws in his feet, and after a time you understand that the interview is over.
      - leave: tadek
  - A hand comes out from under the lorry and feels about for a spanner.
  - choice:
    - option: Crawl under and hold the lamp, in full view of Ida's window (an hour)
      then:
      - wait: 1 hour
      - event: mucked_in
      - Tadek: You may say what you like down here. I am the only man in Yorkshire who repeats nothing. It helps that nobody speaks to me.
    - You: Drive for me {when}, or I might start believing it.
      if: not you_know
      then:
      - event: leaned_on
      - Tadek: Ah. I have met this kind of invitation. Usually it had a stamp on.
    - option: Rub the chalk off the door with your sleeve
      tags: kind
      then:
      - event: listened
      - Tadek: They will only do it again. But thank you. It was also badly lettered.
  - He slides out, and sits on the running board with a glass of tea.

  tadek_letter:
  - He sees you looking at a letter on the dashboard, with a Canadian stamp.
  - Tadek: My cousin has a garage in Winnipeg. I must answer by Friday. Nine years I took Miss Pask to the pictures, and I was getting ready to say something. What would you do?
  - recall: shunned
  - set: subjects += "Fridays"
  - choice:
    - You: I'm sure it will all come right in the end.
      tags: kind
      then:
      - event: soothed
      - Tadek: So they told us in 1939. Also in English.
    - You: Nine years? You've only yourself to blame.
      then:
      - event: blunt
      - Tadek: Yes! Thank you. It is such a rest from blaming Stalin.
    - You: Go. People here don't change their minds.
      if: not cleared
      then:
      - event: levelled
      - Tadek: That is honest. I hoped for something worse and more cheerful.
    - option: Ask what he was going to say to her (an hour)
      You: What were you going to say to her?
      then:
      - wait: 1 hour
      - event: listened
      - He tells you. It is in Polish and takes some time, and you have no trouble following it.
    - You: Could it wait until you've shifted my rhubarb?
      then:
      - event: fobbed_off
      - Tadek: Of course. First the vegetable, then the life.
