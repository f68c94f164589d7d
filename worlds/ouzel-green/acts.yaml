# What the player can do to anyone. Each is an event: appraised, remembered, seen
# by those nearby, and a stimulus on Plutchik's wheel.
events:
  approach: {stimulus: interest, about: You came close}
  intrude: {desirability: -0.5, praiseworthiness: -0.5, stimulus: annoyance, about: You loomed over a sleeper}
  attack: {desirability: -0.7, praiseworthiness: -0.9, appeal: -0.3, stimulus: rage, about: You came to blows}
  # Nobody blames you for hitting back.
  swat: {desirability: -0.3, about: You laid about you with a stick}
  bullied: {desirability: -0.6, praiseworthiness: -0.6, about: You struck a creature that meant no harm}
  routed: {desirability: -0.6, praiseworthiness: -0.3, about: You drove a creature out of its home}
  wound: {desirability: -0.6, praiseworthiness: -0.5, stimulus: terror, about: You hurt them badly}
  felled: {desirability: -0.85, praiseworthiness: -1, stimulus: fear, about: You knocked someone down}
  betray: {desirability: -1, praiseworthiness: -1, stimulus: loathing, about: You turned on a friend}
  bang: {desirability: -0.3, stimulus: terror, about: You let off a banger}
  gave_pie: {desirability: 0.7, praiseworthiness: 0.4, stimulus: [acceptance, joy], about: You gave away a pie}
  gave_liquorice: {desirability: 0.55, praiseworthiness: 0.3, stimulus: [trust 0.1, serenity], about: You gave away liquorice}

define:
  sweet_tooth: kind == "Toad" or kind == "Boggart" or kind == "Pit pony"

scenes:
  approach:
  - first:
    - if: asleep
      then:
      - event: intrude
      - shuffle:
        - "{name} opens one eye, sees you by the bed, and does not care for it."
        - A floorboard gives you away. {name} pulls the blanket higher.
    - if: not creature
      then:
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
  - {if: with_you or befell(tamed), then: [event: betray, call: part_company]}
  - if: creature
    then:
    - {event: bullied, if: not befell(roused) and not befell(swat) and kind != "Goggie"}
    - event: swat
    - feel: anger 0.6
    - leave: attack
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
  - {leave: defeat, if: not creature}
  - event: routed
  - set: experience += 1 + depth
  - {if: kind == "Goggie", then: [set: won_by = "force", do: yield]}

  befriend:
  - if: creature
    then:
    - event: made_friend
    - set: tamed_count += 1
    - set: experience += 1 + depth

  give_pie:
  - event: gave_pie
  - call: thanks(not sweet_tooth)

  give_liquorice:
  - event: gave_liquorice
  - call: thanks(sweet_tooth or kind == "Bat")

  thanks(likes_it = true):
  - first:
    - {say: "That's not what I were promised.", if: kind == "Goggie"}
    - {narrate: It goes down in one., if: creature and likes_it}
    - {narrate: "It is not what the {name} would have chosen.", if: creature}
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
        coins, a day gone, and no idea who carried you.
    - You meet the road with the back of your head, and wake in bed with half your coins.
