# The last level, the deadline and the epilogue. The Goggie gives way at a liking
# of 0.7, which takes more than can be said without a trip to the village.
events:
  heard_out: {desirability: 0.6, praiseworthiness: 0.5, about: You asked and listened}
  explained: {desirability: 0.8, praiseworthiness: 0.8, about: You said why your father never came}
  custard_at_last: {desirability: 0.9, praiseworthiness: 0.8, about: You brought the custard}
  serenaded: {desirability: 0.7, praiseworthiness: 0.6, about: You sang to the Old Crown}
  vouched_for: {desirability: 0.6, praiseworthiness: 0.75, about: Your friends below spoke up for you}
  gave_word: {desirability: 0.6, praiseworthiness: 0.6, about: You asked for only a bud}
  admired: {desirability: 0.6, praiseworthiness: 0.6, about: You admired the Old Crown}
  said_back: {by: nobody, memory: permanent, about: A Garside said they would be back}
  came_back: {desirability: 0.8, praiseworthiness: 0.9, about: You said you would be back and you were}
  presumed: {desirability: -0.4, praiseworthiness: -0.45, about: You presumed too much}

vars:
  custard: false
  knows_why: false       # Ida has said why Wilf never went back
  won_by: luck           # or force, or feeling
  last_day: 0            # the morning on which the steps are capped
  nudges: 0              # how often the Goggie has been asked
define:
  days_left: last_day - day

scenes:
  keeping_the_crown:
  - if: not befell(noticed) and distance <= 7 and sees_you
    then:
    - event: noticed
    - set: nudges = 0
    - A root as big as a sofa fills the end of the cave. In front of it sits something like a caterpillar in a muffler, the size of a pillar box.
    - say: "{liking < -0.1 ? I've heard thee coming, Garside. So has everything with ribs. | {liking > 0.1 ? So tha's the one they all go on about. | A Garside. Tha's late.}}"
  - {event: roused, if: just_struck and not befell(roused)}
  - {forget: roused, if: befell(roused) and not cross and since(swat) > 30}
  - first:
    - do: attack
      if: befell(roused)
      args: {news: "The Goggie unwinds its muffler{befell(swat) ? . You have chosen the stick | . You have tried it too far}."}
    - do: prowl

  goggie:
  - if: befell(roused)
    then:
    - choice:
      - You: I'm sorry. I'll put the stick down.
        then:
        - {say: "Tha's said that.", if: since(made_peace) < 60}
        - {leave: goggie, if: since(made_peace) < 60}
        - call: make_peace
        - forget: roused
        - say: See it stops down.
      - option: Say nothing
    - leave: goggie
  - if: befell(said_back) and since(said_back) > 6 * 60 and not befell(came_back)
    then: [event: came_back, say: "Tha came back. A Garside, and it came back. Sit down, I've come over queer."]
  - narrate: >-
      Awd Goggie {cross ? is breathing through its teeth | {scared or sulky ? looks very old, and tired of waiting | is listening, in spite of itself}}.
      {bold ? It keeps glancing at the root, and then at you, to see if you have noticed. | It has put itself between you and the root, like a hen.}
      {conscientiousness > 0 ? Its tally of the days is ruled in fives, and runs right round the cave. | It began a tally of the days once, and has drawn faces on it.}
  - repeat:
    - choice:
      - You: How long have you been down here?
        if: not befell(heard_out)
        then:
        - event: heard_out
        - say: Since it were a seed. Thy father sat where tha's stood, and told me what folk have with it. Yellow, he said. Back Friday, he said, with a jug.
      - You: He meant to come. It was me. I had scarlet fever, and he made a bargain with God.
        if: knows_why and not befell(explained)
        then:
        - event: explained
        - say: For a bairn. Well. I'd have stopped in for that. He might have knocked.
      - option: Hand over the jug of custard
        if: custard and not befell(custard_at_last)
        then:
        - event: custard_at_last
        - It takes the skin off, and eats that first, and is quiet for some time.
        - say: He undersold it.
      - option: Sing it Mr Hepworth's wassail
        if: hepworth_favour == 3 and not befell(serenaded)
        then:
        - event: serenaded
        - All over the root, very small, the buds begin to tick.
      - You: Ask anyone down here what I'm like.
        if: not (befell(vouched_for) or chosen(ask_around))
        id: ask_around
        then:
        - if: tamed_count >= 5 and not remembers(bullied)
          then: [event: vouched_for, say: "I have. They go on and on about thee. It's been tedious."]
          else: [event: presumed, say: "{remembers(bullied) or remembers(routed) ? I have. Them that could still talk. | I have. They say, who?}"]
      - You: That is the finest root I ever saw.
        id: praise_it
        if: not chosen(praise_it)
        then:
        - if: bold
          then: [event: admired, say: "It is, though. Tha should see it from this side."]
          else: [event: presumed, say: "Keep thy eyes off it. That's how it starts."]
      - You: One bud is all I want. You'd have it in writing, and a visit every Friday.
        id: promise_it
        if: not chosen(promise_it)
        then:
        - if: conscientiousness > 0
          then: [event: gave_word, say: "In writing. Now that's how it should have been done."]
          else: [event: presumed, say: "Friday. Tha's thy father all over."]
      - You: May I take a piece of the Old Crown?
        then: [call: the_asking, leave: goggie]
      - You: I'll go, but I'll be back tomorrow.
        then: [{event: said_back, if: not befell(said_back)}, say: They all say that., leave: goggie]
    - {if: cross and liking < -0.15, then: [event: roused, leave: goggie]}

  the_asking:
  - first:
    - if: liking >= 0.7
      then:
      - say: Go on, then. Not that one. That one. Twist it, don't pull.
      - set: won_by = "feeling"
      - do: yield
    - if: liking >= 0
      then:
      - set: nudges += 1
      - say: "{liking >= 0.55 ? Nearly. | No.} {nudges > 2 ? Mithering won't help.}"
      - first:
        - {say: "Tha's not so much as asked after me.", if: not befell(heard_out)}
        - {say: "I were promised a jug. Has nobody up there a chip shop?", if: not befell(custard_at_last)}
        - {say: "I'd want to know why he never came. Somebody held his rope.", if: not befell(explained)}
        - {say: "It's not been sung to since there were a band.", if: not befell(serenaded)}
        - {say: "Anybody can turn up once.", if: not befell(came_back)}
        - say: I've seen too much of thee.
    - then: [say: "Tha may try.", feel: anger 0.8, event: roused]

  morning:
  - {goto: epilogue, if: crowned}
  - {set: last_day = day + 3, if: last_day == 0}
  - if: days_left > 0
    then:
    - Nine o'clock. The Coal Board caps the steps {days_left == 1 ? tomorrow morning. The cement has come | in {days_left} days}.
    - leave: morning
  - Nine o'clock. Two men from the Coal Board lay a slab over the steps, and write the date in the cement. Far down, something knocks, and waits, and does not knock again.
  - call: remembered
  - {end: capped, title: Capped}

  triumph:
  - set: crowned = true
  - first:
    - {narrate: "You carry one red bud up six flights, in your hat. Behind you, somebody is scraping out a jug.", if: won_by == "feeling" and custard}
    - {narrate: "You carry one red bud up six flights, in your hat. It was given, and it takes at once.", if: won_by == "feeling"}
    - You hack off a piece of the Old Crown, and carry it up six flights. It grows well enough. It is never quite as red as it was down there.
  - goto: epilogue

  epilogue:
  - call: remembered
  - {end: not_spoken_of, title: Not Spoken Of, if: enemies > friends and enemies >= 5}
  - {end: freely_given, title: Freely Given, if: won_by == "feeling"}
  - {end: by_main_force, title: By Main Force}

  remembered:
  - first:
    - {narrate: "Ida does not come to look. She has heard what you are, and keeps the yard gate shut.", if: Ida.liking <= -0.2}
    - {call: ida_news, who: Ida, if: crowned}
    - Ida: He didn't manage it either. Get your tea.
  - first:
    - {narrate: "Hepworth preaches on you, for three Sundays.", if: Hepworth.liking <= -0.2}
    - {call: hepworth_news, who: Hepworth, if: crowned}
  - first:
    - {narrate: "Dot tells it all her life, and you would not care for the part that you have in it.", if: Dot.liking <= -0.2}
    - {call: dot_news, who: Dot, if: crowned}
  - first:
    - {narrate: "Denis crosses the road when he sees you, until he is old enough to leave.", if: Denis.liking <= -0.2}
    - {call: denis_news, who: Denis, if: crowned and liking >= 0.15}
  - {call: tadek_news, who: Tadek, if: crowned and liking >= 0.15}
  - first:
    - {narrate: "{enemies} people in Ouzel Green will not have your name said in the house. Children are told that you live down the steps.", if: enemies > friends and enemies >= 5}
    - {narrate: "{friends} people in Ouzel Green claim to have been at school with you. There is talk of a bench.", if: friends >= 5}
    - {narrate: "Ouzel Green remembers you as Wilf's bairn, who had a temper.", if: enemies > 0}
    - {narrate: "Ouzel Green remembers you as Wilf's bairn, who was no trouble. {friends == 1 ? One person | A few} would put it higher.", if: friends > 0}
    - Ouzel Green remembers that somebody came from London that May, and {deepest > 1 ? was mostly underground | slept well}.
  - narrate: And for years, of a Friday, things are left on the top step. A button, a wet pebble, half a pie.
    if: tamed_count >= 5
