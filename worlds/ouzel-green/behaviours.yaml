# What everyone does, decided afresh in each turn. An action that cannot be done
# fails, and the next step is tried. Each that turns on the player, or away, says why.
questions:
  distance: 5
  sees_you: true
  in_cellar: true
  wounds: 0
  kind: Ferret
  lives_with(text): false
  in_danger: false
  companions: 0
  friends: 0
  enemies: 0

# Each marks something in an NPC's own memory. A tree runs with nobody else present.
events:
  spread_word: {by: nobody, desirability: 0.15, about: They told someone what you did}
  had_words: {by: nobody, desirability: 0.1, about: They gave you a piece of their mind}
  noticed: {by: nobody, memory: permanent, about: It has seen you}
  roused: {by: nobody, memory: permanent, about: It has a quarrel with you}
  tamed: {by: nobody, memory: permanent, about: It is your friend}

define:
  gives_up: since(bang) < 10 or (wounds > 0.6 and nervy)
  just_struck: since(swat) < 1 and befell(swat)
  # A game saved before there was a deadline has followers who never joined.
  old_follower: last_day == 0 and stance(following) and not with_you

scenes:
  village_life:
  - {event: joined, if: old_follower}
  - first:
    - {call: company, if: with_you}
    # Only blows are answered with blows, and only while they smart.
    - do: attack
      if: since(attack) < 20 and not heard(attack) and (stance(attacking) or lives_with(target(attack)))
      args: {news: "{name} comes at you, for {befell(attack) ? that blow | what you did to {target(attack)}}!"}
    - {call: have_it_out, if: stance(attacking)}
    # A blow sends the talkative to tell of it, and a knockout anyone.
    - call: raise_alarm
      if: >-
        since(attack) < 15 and not heard(attack) and since(spread_word) > 60
        and (extraversion > 0.2 or since(felled) < 15)
    - do: flee
      if: stance(running)
      args: {news: "{name} runs from {since(bang) < since(attack) ? the bang | your stick}."}
    - {call: bear_grudge, if: "mood(moderately hostile, fully hostile) and liking < 0"}
    - do: avoid
      if: mood(moderately anxious, fully anxious) and remembers(attack) and not forgiven(attack) and sees_you
      args: {news: "{name} knows what you did to {befell(attack) ? them | {target(attack)}}, and keeps out of reach."}
    - do: work
    - do: go_home

  raise_alarm:
  - first:
    - then: [do: tell, event: spread_word]
    - do: seek

  # The bold have it out with you, once in a while. Then they join the rest in shunning you.
  bear_grudge:
  - first:
    - call: have_it_out
      if: extraversion > 0 and since(had_words) > 180 and not stance(running) and sees_you
    - do: shun
      if: sees_you
      args: {news: "{name} will have nothing to do with you{remembers(attack) ? , after {befell(attack) ? that blow | what you did to {target(attack)}}}."}
    - {do: go_home, if: mood(fully hostile)}
    - require: false

  have_it_out:
  - do: confront
  - {leave: have_it_out, if: distance > 1 or since(had_words) <= 180}
  - first:
    - {say: "You lay a hand on me again, Garside, and I'll have the law on you.", if: befell(attack)}
    - {say: "That's one of ours you hit. Ours, Garside.", if: remembers(attack) and lives_with(target(attack))}
    - {say: "What had {target(attack)} ever done to you?", if: remembers(attack)}
    - {say: "Do they not knock, in London?", if: befell(intrude)}
    - {say: "Picking on dumb creatures. I'd not have thought it.", if: remembers(bullied)}
    - say: We were all right here until you came back.
  - event: had_words

  cellar_life:
  - {leave: cellar_life, if: not in_cellar}
  - {if: old_follower and not befell(tamed), then: [event: tamed, event: joined]}
  - {call: first_sight, if: not befell(noticed) and not befell(tamed) and distance <= 4 and sees_you}
  - {call: make_friends, if: won_over and not befell(tamed)}
  # A quarrel lasts only as long as the temper, so a new one needs a new cause.
  - {event: roused, if: just_struck and not befell(roused)}
  - {forget: roused, if: befell(roused) and (not cross or gives_up or (liking >= 0.3 and since(swat) > 10))}
  - first:
    - {call: company, if: with_you}
    - {do: stay, if: befell(tamed), args: {news: ""}}
    - {do: flee, if: since(bang) < 10, args: {news: "The {name} bolts from the bang."}}
    - {do: flee, if: gives_up, args: {news: "The {name} is badly hurt, and runs."}}
    - {call: quarrel, if: befell(roused)}
    - do: flee
      if: scared and (befell(took_fright) or befell(swat))
      args: {news: "The {name} runs from {befell(swat) ? your stick | your lamp}."}
    - do: prowl

  quarrel:
  - do: attack
    args:
      news: >-
        The {name} goes for you{befell(swat) ? , to pay back that blow
        | {befell(startled) ? . It did not care for that
        | {liking < -0.04 ? . It {heard(routed) or heard(bullied) or heard(attack) ? has heard | knows} what you do with that stick
        | . {shuffle ? You are standing in its bedroom | You have trodden on its dinner | Your lamp is in its eyes | This stretch is its own, and was its mother's | You woke it}}}}!

  # What it has heard of you tips a middling nature either way. The deeper, the crosser.
  first_sight:
  - event: noticed
  - first:
    - if: agreeableness + 2 * liking < 0.07 * depth - 0.05
      then:
      - feel: anger 0.7
      - {feel: anger 0.7, if: depth >= 4}
      - {event: roused, if: cross}
      - {event: took_fright, if: scared}
    - {event: took_fright, if: neuroticism - 2.5 * liking > 0.25}
    - narrate: The {name} has heard well of you, and lets you come close.
      if: liking >= 0.08

  make_friends:
  - The {name} decides that you will do.
  - event: tamed
  - forget: roused
  - {event: joined, if: companions < 3}
  - narrate: "You call it {name}{with_you ? , and it falls in beside you | . You have three with you, so it stops here}."
