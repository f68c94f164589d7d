# Experiment 2 of Belle, Gittens and Graham: joy, hope, gratitude and resentment,
# in that order, on two NPCs who differ only in neuroticism. The paper prints no
# lines for it, so these are ours.
title: Two Tempers
about: >-
  Two minutes. The paper's second experiment: say the same four things to twins
  who differ in one trait, and watch their moods part.
cast:
  Lo: ../npcs/table-3.yaml
  Hy: ../npcs/table-4.yaml
scenes:
  yard:
  - The miller's twins are alike in everything but nerves. You have four pieces of news.
  - choice:
    - option: Tell Lo, who is low in neuroticism
      then:
      - with: Lo
    - option: Tell Hy, who is high in neuroticism
      then:
      - with: Hy
  - repeat:
    - try:                # the menu runs out, which ends the repeat
      - choice:
        - You: Your mare foaled in the night. Both are well.
          once: true
          then:
          - feel: joy
          - call: answer
        - You: There is talk of a prize for the best foal at the fair.
          once: true
          then:
          - feel: hope
          - call: answer
        - You: I sat up with her myself, so that you could sleep.
          once: true
          then:
          - feel: gratitude
          - call: answer
        - You: Your cousin's mare had twins, and the duke has bought both.
          once: true
          then:
          - feel: resentment
          - call: answer
  - end: all_told
  answer:
  - mood:
      fully pleasant:
      - say: I could kiss you! I could kiss the horse!
      moderately pleasant:
      - cycle:
        - say: Well! That's a day worth getting up for.
        - say: Go on, what else?
        - say: Nothing can spoil this morning.
      pleasant:
      - say: Oh. Well. That's something, I suppose.
      unpleasant:
      - say: I wish you had kept that to yourself.
