# The tables stand here exactly as printed, except that the paper's "Moderate" is
# written "moderately". A cell counts as an erratum only if the engine gives the
# corrected value.
title: Two NPCs who differ only in neuroticism
paper: >-
  Belle, Gittens and Graham, "A Framework for Creating Non-Player Characters That
  Make Psychologically-Driven Decisions"
tolerance: 0.00002
tables:
  III:
    caption: Low neuroticism
    dialog: ../dialogs/two-tempers.yaml
    who: Lo
    choose: 1, 1, 1, 1, 1
    note: >-
      Recovered inputs: the mood rule and its gain of 0.4; the five traits; what is
      felt for each emotion (npcs/table-3.yaml).
    expect:
      initial:
        mood: [0.305, 0.685, 0.268]
        mood name: exuberant
        mood strength: moderately
      joy:
        center: [0.4, 0.2, 0.1]
        mood: [0.405, 0.735, 0.293]
        mood name: exuberant
        mood strength: moderately
      hope:
        center: [0.3, 0.2, 0.0]
        mood: [0.605, 0.935, 0.293]
        mood name: exuberant
        mood strength: moderately
      gratitude:
        center: [0.4, 0.275, 0.025]
        mood: [1.0, 1.0, 0.318]
        mood name: exuberant
        mood strength: fully
      resentment:
        center: [0.33097, 0.20885, -0.00088]
        mood: [0.548, 0.548, 0.17426]
        mood name: exuberant
        mood strength: fully
    errata:
    - column: hope
      row: mood strength
      corrected: fully
      evidence: >-
        The printed mood has length 1.15, which is over 1. The word fits the column
        before.
    - column: resentment
      row: mood strength
      corrected: moderately
      evidence: >-
        The printed mood has length 0.79, which is under 1. The word fits the column
        before.
  IV:
    caption: High neuroticism
    dialog: ../dialogs/two-tempers.yaml
    who: Hy
    choose: 2, 1, 1, 1, 1
    note: >-
      Recovered inputs: the mood rule and its gain of 0.4; the five traits; what is
      felt for each emotion (npcs/table-4.yaml). The paper's prose agrees with the
      five printed numbers that are corrected below. The corrections undo its
      statements that the three pleasant emotions move both moods equally, that
      pleasure stands at 1 before resentment, and that resentment then moves this
      mood further than Table III's, above all in pleasure. What it says of the
      Centers stands.
    expect:
      initial:
        mood: [0.495, 0.115, 0.268]
        mood name: exuberant
        mood strength: moderately
      joy:
        center: [0.4, 0.2, 0.1]
        mood: [0.595, 0.165, 0.293]
        mood name: exuberant
        mood strength: moderately
      hope:
        center: [0.3, 0.2, 0.0]
        mood: [0.795, 0.365, 0.293]
        mood name: exuberant
        mood strength: moderately
      gratitude:
        center: [0.4, 0.275, 0.025]
        mood: [1.0, 0.5039, 0.318]
        mood name: exuberant
        mood strength: moderately
      resentment:
        center: [0.28, 0.16, -0.02]
        mood: [0.35363, 0.20807, 0.04139]
        mood name: exuberant
        mood strength: moderately
    errata:
    - column: hope
      row: mood P
      corrected: 0.45363
      evidence: >-
        The print repeats Table III's increment, +0.2. The resentment column follows
        only from the corrected value.
    - column: hope
      row: mood A
      corrected: 0.22889
      evidence: >-
        The print repeats Table III's increment, +0.2. The next printed arousal,
        0.5039, follows only from the corrected value.
    - column: hope
      row: mood D
      corrected: 0.093
      evidence: >-
        The print repeats Table III's increment, 0. The resentment column follows
        only from the corrected value.
    - column: gratitude
      row: mood P
      corrected: 0.85363
      evidence: >-
        The print equals Table III's cell. The next printed pleasure, 0.35363, is
        the corrected value less 0.5.
    - column: gratitude
      row: mood D
      corrected: 0.118
      evidence: >-
        The print equals Table III's cell. The next printed dominance, 0.04139,
        follows only from the corrected value.
    - column: resentment
      row: mood strength
      corrected: slightly
      evidence: >-
        The printed mood has length 0.41, which is under 0.5. The word fits the
        column before.
