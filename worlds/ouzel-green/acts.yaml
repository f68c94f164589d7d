# What the player can do to anyone. Each is an event: appraised, remembered, seen
# by those nearby, and a stimulus on Plutchik's wheel.
events:
  # A creature's file says how it takes this; to a villager it is nothing much.
  approach: {stimulus: interest, about: You came close}
  intrude: {desirability: -0.5, praiseworthiness: -0.5, stimulus: annoyance, about: You loomed over a sleeper}
  attack: {desirability: -0.7, praiseworthiness: -0.9, appeal: -0.3, stimulus: rage, about: You struck someone}
  # The village does not mind what you do to vermin.
  swat: {desirability: -0.7, stimulus: [rage, disgust 0.2], about: You laid about you with a stick}
  wound: {desirability: -0.6, stimulus: terror, about: You hurt them badly}
  felled: {desirability: -0.85, praiseworthiness: -1, stimulus: fear, about: You knocked someone down}
  betray: {desirability: -1, praiseworthiness: -1, stimulus: loathing, about: You turned on a friend}
  bang: {desirability: -0.3, stimulus: terror, about: You let off a banger}
  gave_pie: {desirability: 0.7, praiseworthiness: 0.4, stimulus: [acceptance, joy], about: You gave away a pie}
  gave_liquorice: {desirability: 0.55, praiseworthiness: 0.3, stimulus: [trust 0.1, serenity], about: You gave away liquorice}

scenes:
  approach:
  - first:
    - if: asleep
      then:
      - event: intrude
      - shuffle:
        - "{name} opens one eye, sees you by the bed, and does not care for it."
        - A floorboard gives you away. {name} pulls the blanket higher.
    - if: creature
      then:
      - event: approach
    - then:
      - event: approach
      - {call: in_passing, if: not stance(attacking) and not stance(running)}

  in_passing:
  - first:
    - if: remembers(attack) and liking < -0.1
      then:
      - shuffle:
        - "{name} finds something to look at on the other side of the road."
        - say: Hands in your pockets, Garside, where we can be sure of them.
        - "{name} goes quiet as you pass."
    - if: chance(0.25)
      then:
      - first:
        - {say: "Garside! My oldest friend. Which one are you?", if: is(drunk)}
        - {say: "Wet enough for you?", if: weather(rain) or weather(storm)}
        - {say: "Now then, love. Mind how you go.", if: liking >= 0.3}
        - shuffle:
          - say: Now then.
          - say: Garside.
          - say: Ey up.
          - "{name} gives you a nod, of the second class."

  attack:
  - {event: betray, if: stance(following)}
  - {event: swat, if: creature}
  - {leave: attack, if: creature}
  - event: attack
  - first:
    - if: stance(attacking)
      then:
      - shuffle: [say: Right. Coat off., say: You'll wish you'd stopped in London., say: "Oh, is that how it is?"]
    - if: stance(running)
      then:
      - shuffle: [say: Help! Garside's gone mad!, say: Get off! Get away!, say: "I've done nothing!"]
    - shuffle: [say: "What was that for?", say: Do that again and we'll fall out.]

  wound:
  - event: wound

  defeat:
  - {event: felled, if: not creature}
  - {set: experience += depth, if: creature}

  befriend:
  - if: creature
    then:
    - set: experience += 2 + 2 * depth
    - You have made a friend, and learnt something by it (+{2 + 2 * depth} experience).

  give_pie:
  - event: gave_pie
  - call: thanks

  give_liquorice:
  - event: gave_liquorice
  - call: thanks

  thanks:
  - first:
    - {narrate: It goes down in one., if: creature and stance(following)}
    - {narrate: It is taken. It has not settled the matter., if: creature}
    - {narrate: You leave it on the pillow., if: asleep}
    - {say: You'll not buy me with groceries., if: liking < 0}
    - shuffle: [say: "For me? Well, I never.", say: That's neighbourly., say: "Go on, then. Ta."]

  eat_pie:
  - if: health >= max_health
    then: [set: pie += 1, "You are not hurt, and it will keep.", leave: eat_pie]
  - set: health = min(health + 8, max_health)
  - Jelly and all. You feel much better.

  eat_liquorice:
  - if: health >= max_health
    then: [set: liquorice += 1, "You are not hurt, and it will keep.", leave: eat_liquorice]
  - set: health = min(health + 2, max_health)
  - It does you a little good, and your teeth none.

  light_banger:
  - The bang brings down dust, soot and a hat.
  - {event: bang, if: nearby > 0}

  faint:
  - set: coins = floor(coins / 2)
  - set: faints += 1
  - first:
    - if: depth > 0
      narrate: >-
        The lamp goes out, or you do. You wake in your own bed, with half your
        coins and no idea who carried you. The way down starts from the top again.
    - You meet the road with the back of your head, and wake in bed with half your coins.
