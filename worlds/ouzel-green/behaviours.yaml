# What everyone does, decided afresh in each turn. An action that cannot be done
# fails, and the next step is tried.
questions:
  distance: 5
  sees_you: true

# Each marks in an NPC's own memory that it has done this, so that it does it once.
events:
  spread_word: {by: nobody, desirability: 0.15, about: They told someone what you did}
  had_words: {by: nobody, desirability: 0.1, about: They gave you a piece of their mind}

scenes:
  village_life:
  - first:
    # Only blows are answered with blows.
    - {do: attack, if: stance(attacking) and remembers(attack)}
    - {call: have_it_out, if: stance(attacking)}
    - {do: follow, if: stance(following)}
    # A blow sends the talkative to tell of it, and a knockout anyone.
    - call: raise_alarm
      if: >-
        since(attack) < 15 and not heard(attack) and since(spread_word) > 60
        and (extraversion > 0.2 or since(felled) < 15)
    - {do: flee, if: stance(running)}
    - {call: bear_grudge, if: "mood(moderately hostile, fully hostile) and liking < 0"}
    - do: avoid
      if: mood(moderately anxious, fully anxious) and remembers(attack) and not forgiven(attack) and sees_you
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
    - {do: shun, if: sees_you}
    - {do: go_home, if: mood(fully hostile)}
    - require: false

  have_it_out:
  - do: confront
  - {leave: have_it_out, if: distance > 1 or since(had_words) <= 180}
  - first:
    - {say: "You lay a hand on me again, Garside, and I'll have the law on you.", if: befell(attack)}
    - {say: "What had {target(attack)} ever done to you?", if: remembers(attack)}
    - {say: "Do they not knock, in London?", if: befell(intrude)}
    - say: We were all right here until you came back.
  - event: had_words

  cellar_life:
  - first:
    - {do: follow, if: stance(following)}
    - {do: flee, if: stance(running)}
    - {do: attack, if: stance(attacking)}
    # Its temper has cooled, but it has not forgotten the stick, or the banger.
    - {do: attack, if: mood(fully hostile) and befell(swat) and sees_you}
    - {do: avoid, if: since(bang) < 60 or (mood(anxious) and befell(swat))}
    - do: prowl
