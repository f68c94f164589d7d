# The levels, and how to get on with what lives in them. What suits a creature
# follows first from its mood and then from its nature, and both show.
events:
  # One for each overture, so that each wears thin by itself.
  whistled: {desirability: 0.65, praiseworthiness: 0.65, about: You whistled a good tune}
  charmed: {desirability: 0.65, praiseworthiness: 0.65, about: You kept still and waited}
  dazzled: {desirability: 0.65, praiseworthiness: 0.65, about: You had something shiny}
  murmured: {desirability: 0.65, praiseworthiness: 0.65, about: You spoke low and kindly}
  humoured: {desirability: 0.75, praiseworthiness: 0.75, about: You played the riddle game properly}
  made_peace: {desirability: 0.3, praiseworthiness: 0.3, mends: startled, about: You knew how to end a quarrel}
  startled: {desirability: -0.35, praiseworthiness: -0.35, about: You made the wrong move}
  took_fright: {by: nobody, desirability: -0.8, likelihood: 0.8, about: Something tall came with a lamp}
  reassured: {by: nobody, disconfirms: took_fright, about: The tall thing was harmless}
  made_friend: {desirability: 0.4, praiseworthiness: 0.55, about: You made a friend in the dark}

vars: {suits: false, tamed_count: 0}
define:
  # A fainter mood does not show in the list beside the map, so it does not count here.
  cross: mood(hostile) and pleasure <= -0.08
  scared: mood(anxious) and pleasure <= -0.08
  sulky: mood(bored, disdainful) and pleasure <= -0.08
  bold: extraversion > 0.2
  shy: extraversion < -0.2
  curious: openness > 0.3
  nervy: neuroticism > 0.3
  vain: agreeableness < -0.15
  worn_thin: max(max(times(whistled), times(charmed)), max(times(dazzled), times(murmured))) >= 2
  won_over: >-
    liking >= 0.28 and not cross and not scared and (kind != "Padfoot" or liking >= 0.42)
    and (befell(whistled) or befell(charmed) or befell(dazzled) or befell(murmured)
    or befell(humoured) or befell(gave_pie) or befell(gave_liquorice))

scenes:
  descend:
  - {narrate: "Something knocks, a shade under B flat. That will be the note that Hepworth wanted.", if: depth == 3 and hepworth_favour == 1}
  - {narrate: "Level {depth}, just as you left it.", if: depth <= deepest}
  - {leave: descend, if: depth <= deepest}
  - set: deepest = depth
  - first:
    - if: depth == 1
      narrate: >-
        Whitewash, and old seed trays. Somewhere here lie three pit tokens, and a totem, the
        Knocker, that wants one. Press x to explore. What lives here can be fought (f), or
        won over (t, g). It will remember which, and so will its relations.
    - {narrate: "Brick gives way to pit props. Something sniggers.", if: depth == 2}
    - if: depth == 3
      narrate: >-
        Rails, and a tub that was left in a hurry. On its side is chalked W.G. 1934, and
        under that, BACK FRIDAY. Ida might know about it.
    - {narrate: "Black water, and wet paw prints the size of saucers.", if: depth == 4}
    - {narrate: "Pale roots come through the roof, all pointing down.", if: depth == 5}
    - It is warm, and you can hear something growing.

  offer:
  - set: coins += token * (token + 3) / 2
  - set: experience += token * depth
  - set: health = min(health + 2 * token, max_health)
  - The totem takes the {token == 1 ? bronze, knocks once | {token == 2 ? silver, knocks twice | gold, knocks three times}}, and pays out {token * (token + 3) / 2} coins.

  creature:
  - {goto: pet, if: befell(tamed)}
  - {call: first_sight, if: not befell(noticed)}
  - call: size_it_up
  - narrate: It gives nothing away. It may be the sort that only listens to its stomach.
    if: not (bold or shy or curious or nervy)
  - choice:
    - option: Whistle a tune
      then:
      - set: suits = not cross and not scared and (bold or (sulky and not nervy))
      - {event: whistled, if: suits}
      - {narrate: "{shuffle ? It beats time with its tail. | It joins in, a little flat. | It waits for the second verse.}", if: suits}
    - option: Keep still, and hold out a hand
      then:
      - set: suits = shy and not cross and not sulky
      - {call: reassure, if: suits}
      - {event: charmed, if: suits}
      - {narrate: "{shuffle ? It comes an inch, and thinks, and comes another. | After a long time, something damp touches your finger.}", if: suits}
    - option: Show it something shiny
      then:
      - set: suits = (curious and not scared) or sulky
      - {narrate: "{shuffle ? It forgets everything but the sixpence. | It finds itself in your watch glass, and is impressed.}", if: suits}
      - {call: make_peace, if: suits and cross}
      - {event: dazzled, if: suits}
    - option: Speak low, about nothing much
      then:
      - set: suits = not cross and not sulky and (nervy or (scared and not shy))
      - {call: reassure, if: suits}
      - {event: murmured, if: suits}
      - {narrate: "{shuffle ? You give it the Gas Board's regional structure. Its breathing slows. | You do the cricket. By the tea interval it has sat down.}", if: suits}
    - option: Stand your ground, and look it in the eye
      then:
      - set: suits = cross and bold
      - {narrate: "{shuffle ? It runs out of noise first. | It looks away first, and pretends that it had an itch.}", if: suits}
      - {call: make_peace, if: suits}
    - option: Step back, and give it room
      then:
      - set: suits = (cross and not bold) or scared
      - {narrate: "{shuffle ? That is what it wanted. | It measures the gap, and breathes out.}", if: suits}
      - {call: make_peace, if: suits}
      - {call: reassure, if: suits}
    - {option: Leave it be, then: [leave: creature]}
  - first:
    - {call: wrong_move, if: not suits}
    - {narrate: "It is coming round, but it is not there yet.", if: cross}
    - {leave: creature, if: won_over or kind == "Boggart"}
    - {narrate: "It has had the best of that. It might like something else, or something to eat (g).", if: worn_thin}
    - {goto: creature, if: not in_danger}
  # Talk is slower than a blow.
  - try: [{call: quarrel, if: befell(roused) and cross}]

  size_it_up:
  - first:
    - {narrate: "{shuffle ? The {name} has its back up, and shows you every tooth it has. | The {name} is spitting with temper.}", if: cross}
    - {narrate: "{shuffle ? The {name} is flat to the floor, and shaking. | The {name} is frightened half to death.}", if: scared}
    - {narrate: "{shuffle ? The {name} has had a dull week, and expects no better of you. | The {name} yawns at you. It could do with cheering up.}", if: sulky}
    - narrate: "{liking >= 0.15 ? The {name} has nearly made up its mind to like you. | The {name} is easy enough, and waits to see what you will do.}"
  - narrate: >-
      {bold ? {shuffle ? It takes the middle of the floor. | It makes a good deal of noise for its size. | It comes at the lamp chest first.}}
      {shy ? {shuffle ? It keeps to the wall. | It will not meet your eye. | It would like to be behind something.}}
      {curious ? {shuffle ? It cannot take its eyes off your buttons. | It wants to know what is in your pockets.}}
      {nervy ? {shuffle ? It flinches at every drip. | Its ears are never still.}}

  make_peace:
  - event: made_peace
  - feel: admiration 0.45
    if: cross
  # It stops at once, so that no companion gets in a last blow.
  - {if: befell(roused) and not cross, then: [Its hackles go down., try: [do: prowl]]}

  reassure:
  - {event: reassured, if: befell(took_fright)}
  - forget: took_fright

  wrong_move:
  - first:
    - {narrate: "It is in no temper for that. A quarrel must be faced or given room, and its nature says which.", if: cross}
    - {narrate: "It is too frightened for that, and you have made it worse.", if: scared}
    - {narrate: "That was duller still. It turns its back.", if: sulky}
    - That is not its sort of thing, and it lets you know.
  - {event: startled, if: not scared}
  - {feel: fear 0.4, if: scared}
  - {event: roused, if: cross}

  boggart:
  - if: befell(tamed)
    then:
    - shuffle: [say: I'm not following. I'm going the same way., say: Tell nobody I was civil.]
    - goto: orders
  - {call: first_sight, if: not befell(noticed)}
  - {goto: creature, if: cross or scared}
  - set: suits = false
  - narrate: >-
      {vain ? {shuffle ? It hugs itself. Nobody has ever got this one, and it means to keep it so. | It has its laugh all ready.}
      | {shuffle ? It looks at you hopefully. It has waited years for somebody clever. | It mouths the first letter, to help.}}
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
  # A vain boggart would sooner win.
  - if: suits != vain
    then:
    - event: humoured
    - say: "{vain ? Wrong! Oh, lovely. You can come again. | That's it! That's it! Oh, I've waited for you.}"
    - {narrate: "It has run out of riddles, and mentions liquorice (g).", if: not won_over and times(humoured) >= 2}
    - {goto: boggart, if: not won_over and times(humoured) < 2 and not in_danger}
    else:
    - say: "{vain ? Clever. I hate clever. | No. Oh, dear. And you'd a bright sort of face.}"
    - event: startled
    - {event: roused, if: cross}
