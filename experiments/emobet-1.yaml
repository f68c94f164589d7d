# The tables stand here exactly as printed, except that the paper's "Moderate" is
# written "moderately". A cell counts as an erratum only if the engine gives the
# corrected value.
title: Emotions move the mood, and the mood picks the reply
paper: >-
  Belle, Gittens and Graham, "A Framework for Creating Non-Player Characters That
  Make Psychologically-Driven Decisions"
tolerance: 0.00002
tables:
  II:
    caption: The starred path through Table I
    dialog: ../dialogs/rescue.yaml
    who: Wren
    choose: 1, 1, 2
    note: >-
      Recovered inputs: the mood rule and its gain of 0.4; the starting Center's
      weight; what is felt for pride and for reproach (npcs/table-2.yaml).
    replies:
    - Seems you do need me after all
    - I'm leaving you to die!
    expect:
      initial:
        center: [-0.42095, 0.312057, -0.06579]
        mood: [-0.44123, 0.12123, -0.19916]
        mood name: anxious
        mood strength: slightly
      pride:
        center: [-0.33683, 0.327544, -0.02741]
        mood: [-0.60433, 0.279841, -0.21243]
        mood name: anxious
        mood strength: moderately
      reproach:
        center: [-0.43047, 0.441583, 0.123884]
        mood: [-0.69795, 0.525093, 0.071776]
        mood name: hostile
        mood strength: moderately
    errata:
    - column: reproach
      row: mood P
      corrected: -0.59795
      evidence: >-
        One digit differs, and the arousal and dominance of the same step agree.
        The paper's prose, anxious to hostile, fits either value. Its table marks a
        fall, as printed; the corrected value is a slight rise.
