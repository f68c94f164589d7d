# The levels, and how to get on with what lives in them.
events:
  charmed: {desirability: 0.6, stimulus: [trust 0.8, serenity], about: You found the way to its heart}
  startled: {desirability: -0.4, stimulus: anger 0.6, about: You made the wrong move}
  humoured: {desirability: 0.6, stimulus: admiration, about: You answered its riddle}

vars: {suits: false}

scenes:
  descend:
  - set: deepest = max(deepest, depth)
  - first:
    - if: visits(descend) == 1
      narrate: >-
        Somewhere here lie three pit tokens, and a totem, the Knocker, that wants one.
        Press x to explore. What lives here can be fought (f), or won over (t, g), which pays far better.
    - {narrate: "Level 1. Whitewash, and old seed trays.", if: depth == 1}
    - {narrate: "Level 2. Brick gives way to pit props. Something sniggers.", if: depth == 2}
    - {narrate: "Level 3. Rails, and a tub that was left in a hurry.", if: depth == 3}
    - {narrate: "Level 4. Wet paw prints, the size of saucers.", if: depth == 4}
    - {narrate: "Level 5. Pale roots come through the roof, all pointing down.", if: depth == 5}
    - Level {depth}. It is warm, and you can hear something growing.

  offer:
  - set: coins += token * (token + 3) / 2
  - set: experience += token * depth
  - set: health = min(health + 2 * token, max_health)
  - first:
    - {narrate: "The totem takes the bronze, knocks once, and pays out 2 coins.", if: token == 1}
    - {narrate: "The totem takes the silver, knocks twice, and pays out 5 coins.", if: token == 2}
    - The totem takes the gold, knocks three times, and pays out 9 coins.

  triumph:
  - set: crowned = true
  - set: coins += 30
  - >-
    The floor opens on a root as big as a sofa, with one red bud. You carry the
    bud up six flights in your hat. The Old Crown is yours, and you have won.
    Go and tell the neighbours; the cellars will still be there.

  # Which overture suits a creature follows from its personality, and it shows.
  creature:
  - {goto: pet, if: stance(following)}
  - first:
    - {narrate: "It comes straight at the lamp, chest first, making a good deal of noise.", if: extraversion > 0.3}
    - {narrate: "It keeps to the wall, and will not meet your eye.", if: extraversion < -0.3}
    - {narrate: It cannot take its eyes off your buttons., if: openness > 0.3}
    - {narrate: It flinches at every drip from the roof., if: neuroticism > 0.3}
    - It gives nothing away. It may be the sort that only listens to its stomach.
  - choice:
    - {option: Whistle a tune, then: [set: suits = extraversion > 0.3]}
    - {option: "Keep still, and hold out a hand", then: [set: suits = extraversion < -0.3]}
    - {option: Show it something shiny, then: [set: suits = openness > 0.3]}
    - {option: "Speak low, about nothing much", then: [set: suits = neuroticism > 0.3]}
    - {option: Leave it be, then: [leave: creature]}
  - if: suits
    then:
    - event: charmed
    - {narrate: It likes that. It is not sure about you yet., if: not stance(following)}
    else:
    - event: startled
    - That was the wrong thing.

  pet:
  - shuffle:
    - It leans on your boot.
    - It looks at you, and then at the pocket with the pie in.
    - It seems to think that this is all its own idea.

  boggart:
  - if: stance(following)
    then:
    - shuffle: [say: I'm not following. I'm going the same way., say: Tell nobody I was civil.]
    - leave: boggart
  - set: suits = false
  - shuffle:
    - then:
      - say: I've a bed and never sleep, a mouth and never eat. What am I?
      - choice:
        - You: A lodger.
        - {You: A river., then: [set: suits = true]}
        - You: A boggart.
    - then:
      - say: Black when you get it, red when you use it, grey when you've done.
      - choice:
        - {You: Coal., then: [set: suits = true]}
        - You: Liquorice.
        - You: Rhubarb.
    - then:
      - say: The more you take from me, the bigger I get.
      - choice:
        - You: The bank.
        - You: A grudge.
        - {You: A pit., then: [set: suits = true]}
    - then:
      - say: Kept in the dark, picked by candle, and its leaves would kill you.
      - choice:
        - You: A bishop.
        - {You: Rhubarb., then: [set: suits = true]}
        - You: A mushroom.
    - then:
      - say: Goes down the pit every day, sings at its work, and stopping is all they pay it for.
      - choice:
        - You: The pony.
        - You: The deputy.
        - {You: The canary., then: [set: suits = true]}
    - then:
      - say: Tall when I'm young, short when I'm old, and a sneeze is the death of me.
      - choice:
        - {You: A candle., then: [set: suits = true]}
        - You: A chimney.
        - You: A grandfather.
  - if: suits
    then:
    - event: humoured
    - {say: Lucky. Ask for another., if: not stance(following)}
    else:
    - event: startled
    - say: Wrong! Oh, lovely.
