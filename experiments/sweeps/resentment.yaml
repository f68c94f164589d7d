# Experiment 2 of Belle, Gittens and Graham, with no input recovered from its
# tables: the NPC has no `reactions`, and each emotion comes at the default
# strength, so only the traits decide how strongly it is felt.
#
#   emobet sweep experiments/sweeps/resentment.yaml --pair neuroticism=-0.5,0.5 \
#       --dynamics both --choose 1,1,1,1 --emotion resentment --runs 10000
title: Resentment
cast:
  Subject: {personality: random}
scenes:
  trial:
  - repeat:               # 1,1,1,1 is the paper's order, and 4 is resentment alone
    - choice:
      - option: Joy
        once: true
        then:
        - feel: joy
      - option: Hope
        once: true
        then:
        - feel: hope
      - option: Gratitude
        once: true
        then:
        - feel: gratitude
      - option: Resentment
        then:
        - feel: resentment
        - mood:
            pleasant:
            - end: pleasant
            else:
            - end: unpleasant
