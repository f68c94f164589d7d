# Table I of Belle, Gittens and Graham, "A Framework for Creating Non-Player
# Characters That Make Psychologically-Driven Decisions". The spoken lines and
# the emotions are theirs, and the narration is ours. The paper gives no
# strengths, so each emotion has the default, 0.5.
#
# It names no cast: `say:` is spoken by whoever is the current NPC.
scenes:
  rescue:
  - The floor gives way. You hang by your fingers over a long drop, and {name} looks down at you.
  - choice:
    - You: NPC come save me please. I need you
      then:
      - feel: pride
    - You: Come help me, what do you think I brought you here for?
      then:
      - feel: resentment
  - mood:
      pleasant:
      - say: I'll save you don't worry
      unpleasant:
      - say: Seems you do need me after all
  - The stone under your left hand comes loose.
  - choice:
    - You: Thank you
      then:
      - feel: satisfaction
    - You: Damn it, just do your job
      then:
      - feel: reproach
  - mood:
      pleasant:
      - say: I'll save you
      - A hand closes round your wrist.
      - end: saved
      unpleasant:
      - say: I'm leaving you to die!
      - The footsteps take a long time to fade.
      - end: abandoned
