# The rules of a talk, which are the same for everybody. These scenes decide
# and narrate; what is said is left to each speaker's own scene.
vars:
  # Worked out afresh for whoever you are talking to.
  can_talk: true
  grievance: none   # or struck, mending, heard, saw
  owes_apology: false
  fresh_ears: true
  shuns: false
  discount: 0
  reply: "no"         # or yes, busy, full
  has_jacket: false

# Only good_turn is among the world file's gossip; the rest stay between the two of you.
events:
  pleasantry: {desirability: 0.65, about: You passed the time of day}
  took_interest: {desirability: 0.55, about: You took an interest}
  good_turn: {desirability: 0.7, praiseworthiness: 0.6, about: You did a good turn}
  apology: {mends: [attack, felled, betray, intrude, bullied], memory: permanent, desirability: 0.1, about: You said you were sorry}
  amends: {desirability: 0.3, about: You tried to make it up}

scenes:
  size_up:
  - set: can_talk = not (asleep or stance(attacking) or stance(running))
  - set: owes_apology = remembers(attack) and not (befell(apology) and since(apology) < since(attack))
  - first:
    - {set: grievance = "struck", if: befell(attack) and owes_apology}
    - {set: grievance = "mending", if: befell(attack)}
    - {set: grievance = "heard", if: teller(attack) != ""}
    - {set: grievance = "saw", if: remembers(attack)}
    - set: grievance = "none"
  - set: fresh_ears = not befell(pleasantry) or since(pleasantry) >= 4 * 60
  - set: shuns = liking <= -0.2 or (owes_apology and not with_you)
  - set: discount = 0
  - {set: discount = 1, if: liking >= 0.3}

  no_talk:
  - first:
    - if: stance(attacking)
      then:
      - shuffle:
        - say: No. We have done talking, you and I.
        - "{name} has both sleeves rolled up, and it is not for the washing."
        - say: Stand still, Garside. This won't take long.
    - if: stance(running)
      then:
      - shuffle:
        - say: Keep away from me!
        - "{name} has remembered an appointment, in any other direction."
        - You get as far as "I only", and are talking to a pair of heels.
    - shuffle:
      - "{name} is asleep, or too near it to be worth arguing with."
      - say: Mm. Leave it on the step.
      - "{name} snores, on two notes, like a distant saw."
      - say: Not the big spoon, Mother.

  # The fresher the memory, the likelier it is to show.
  bygones:
  - first:
    - {say: "That was my mam. You hit my mam.", if: owes_apology and name == "Denis" and target(attack) == "Dot"}
    - {say: "Sixteen, he is, and you took a stick to him, my own lad!", if: owes_apology and name == "Dot" and target(attack) == "Denis"}
    - say: "{target(attack)} is family, Garside. I've had to look at it across the table."
      if: owes_apology and lives_with(target(attack))
    - narrate: "{name} walked beside you once, and now takes care to keep you in front."
      if: befell(betray) and owes_apology
    - narrate: "{name} is moving stiffly, and there is still a bit of the ground in one ear."
      if: befell(felled) and since(felled) < random(600, 2000)
    - say: And {target(felled)} flat on the ground. That was no tap.
      if: remembers(felled) and not befell(felled) and since(felled) < random(300, 1500)
    - say: I woke, and there you were, looming. In future I shall sleep with the poker.
      if: befell(intrude) and since(intrude) < random(300, 1200)
    - say: You will have to speak up. Somebody has been letting off bangers.
      if: remembers(bang) and not heard(bang) and since(bang) < random(20, 300)
    - say: They say you've been braying things down there that never touched you. Your dad wouldn't have.
      if: heard(bullied) and since(bullied) < random(200, 1500)
    - say: Is it right you've been making friends down there? Well, somebody has to.
      if: heard(made_friend) and since(made_friend) < random(20, 300) and not with_you
    - say: I hear you've been clearing out them cellars. Not before time.
      if: heard(routed) and since(routed) < random(100, 1200)
    - narrate: "{name} still has a crumb of your pie on one lapel, like a medal."
      if: befell(gave_pie) and since(gave_pie) < random(20, 400)
    - narrate: Your liquorice has gone down well. {name}'s teeth are quite black.
      if: befell(gave_liquorice) and since(gave_liquorice) < random(20, 400)

  # Forgetting the last one keeps small talk from piling up into the strongest
  # thing that anybody knows of you.
  be_pleasant:
  - forget: pleasantry
  - event: pleasantry

  apologise:
  - event: apology
  - {event: amends, if: befell(attack)}

  sell_food:
  - if: coins < 2 - discount
    then:
    - Pie is {3 - discount} and liquorice {2 - discount}. Your pocket says {coins}.
    - leave: sell_food
  - narrate: There is a donkey jacket on the door at {14 - discount}, that would turn most teeth.
    if: not has_jacket and name != "Dot" and coins < 14 - discount
  - narrate: For you, the prices have been rubbed out and done again.
    if: discount > 0
  - repeat:
    - require: coins >= 2 - discount
    - choice:
      - option: A pork pie, for {3 - discount} (you have {pie})
        if: coins >= 3 - discount
        then:
        - set: coins -= 3 - discount
        - set: pie += 1
        - shuffle:
          - It is still warm. That leaves you {coins}.
          - It weighs about the same as a flat iron. That leaves you {coins}.
          - It comes wrapped in the racing results. That leaves you {coins}.
      - option: Liquorice, for {2 - discount} (you have {liquorice})
        then:
        - set: coins -= 2 - discount
        - set: liquorice += 1
        - shuffle:
          - Best Pontefract, black as a boot. That leaves you {coins}.
          - It goes into a twist of paper. That leaves you {coins}.
      - option: A donkey jacket, for {14 - discount} (adds 6 to your health)
        if: not has_jacket and name != "Dot" and coins >= 14 - discount
        then:
        - set: coins -= 14 - discount
        - set: has_jacket = true
        - set: max_health += 6
        - set: health += 6
        - It stands up by itself. That leaves you {coins}.
      - option: That's all
        then: [leave: sell_food]

  sell_bangers:
  - if: coins < 3 - discount
    then:
    - Bangers are {3 - discount}. Your pocket says {coins}.
    - leave: sell_bangers
  - narrate: For you, there is a coin off.
    if: discount > 0
  - repeat:
    - require: coins >= 3 - discount
    - choice:
      - option: A banger, for {3 - discount} (you have {banger})
        then:
        - set: coins -= 3 - discount
        - set: banger += 1
        - shuffle:
          - It is stamped PROPERTY OF THE COAL BOARD. That leaves you {coins}.
          - You put it in the pocket without the matches. That leaves you {coins}.
      - option: That's all
        then: [leave: sell_bangers]

  sell_might:
  - first:
    - narrate: Any more iron on that stick, and you would need a horse to lift it.
      if: might >= 2
    - narrate: More iron on your stick would add 1 to every blow, for {15 * (might + 1) - discount} coins. Your pocket says {coins}.
      if: coins < 15 * (might + 1) - discount
    - choice:
      - option: Have it shod with iron, for {15 * (might + 1) - discount} (adds 1 to every blow)
        then:
        - set: coins -= 15 * (might + 1) - discount
        - set: might += 1
        - It comes back hissing, and with opinions of its own. That leaves you {coins}.
      - option: Not today
