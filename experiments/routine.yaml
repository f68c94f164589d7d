# The first 48 hours of the thesis's Figure 4.3. A ~ stands for a value that is
# illegible in the scanned text.
title: Two days in the life of Yuri the blacksmith
paper: >-
  Mullally, "An Emotional Model For Background Characters In Open World Games",
  MSc dissertation, Trinity College Dublin, 2014
tolerance: 0
tables:
  Figure 4.3:
    caption: Yuri's states after each printed action
    note: >-
      The actions are inputs, so this tests how they change the states, and not how
      they are picked. Recovered: his traits add 0.1 to the satedness of every action
      and -0.2 to the passivity of his job.
    npc: ../npcs/yuri.yaml
    actions: [
      sleeping, eating, wandering, wandering,                     # from 0
      sleeping, sleeping, sleeping, sleeping,                     # from 4
      sleeping, blacksmithing, blacksmithing, blacksmithing,      # from 8
      socializing, idling, idling, blacksmithing,                 # from 12
      eating, idling, idling, idling,                             # from 16
      fighting, wandering, idling, sleeping,                      # from 20
      wandering, sleeping, sleeping, sleeping,                    # from 24
      sleeping, sleeping, sleeping, sleeping,                     # from 28
      sleeping, blacksmithing, blacksmithing, blacksmithing,      # from 32
      blacksmithing, fighting, drinking, wandering,               # from 36
      blacksmithing, wandering, idling, wandering,                # from 40
      idling, drinking, fighting, sleeping]                       # from 44
    expect:
      # hour: [health, mood, energy, satedness, passivity, sociability, soberness, memory]
      0: [2.0, 1.7, 2.0, 1.1, 1.2, 1.7, 2.0, 2.0]
      1: [2.0, 1.8, 2.0, 2.0, 1.2, 1.7, 2.0, 2.0]
      2: [2.0, 1.9, 2.0, 2.0, 1.2, 1.7, 2.0, 2.0]
      3: [2.0, 2.0, 2.0, 2.0, 1.2, 1.7, 2.0, 2.0]
      4: [2.0, 2.0, 2.0, 1.9, 1.4, 1.7, 2.0, 2.0]
      5: [2.0, 2.0, 2.0, 1.8, 1.6, 1.7, 2.0, 2.0]
      6: [2.0, 2.0, 2.0, 1.7, 1.8, 1.7, 2.0, 2.0]
      7: [2.0, 2.0, 2.0, 1.6, 2.0, 1.7, 2.0, 2.0]
      8: [2.0, 2.0, 2.0, 1.5, 2.0, 1.7, 2.0, 2.0]
      9: [2.0, 2.0, 1.5, 1.4, 1.8, 1.7, 2.0, 2.0]
      10: [2.0, 2.0, 1.0, 1.3, 1.6, 1.7, 2.0, 2.0]
      11: [2.0, 2.0, 0.5, 1.2, 1.4, 1.7, 2.0, 2.0]
      12: [2.0, 2.0, 0.3, 1.1, 1.4, 2.0, 2.0, 2.0]
      13: [2.0, 2.0, 0.7, 1.1, 1.4, 2.0, 2.0, 2.0]
      14: [2.0, 2.0, 1.1, 1.1, 1.4, 2.0, 2.0, 2.0]
      15: [2.0, 2.0, 0.6, 1.0, 1.2, 2.0, 2.0, 2.0]
      16: [2.0, 2.0, 0.6, 2.0, 1.2, 2.0, 2.0, 2.0]
      17: [2.0, 2.0, 1.0, 2.0, 1.2, 2.0, 2.0, 2.0]
      18: [2.0, 2.0, 1.4, 2.0, 1.2, 2.0, 2.0, 2.0]
      19: [2.0, 2.0, 1.8, 2.0, 1.2, 2.0, 2.0, 2.0]
      20: [1.0, 2.0, 0.9, 1.9, 2.0, 2.0, 2.0, 2.0]
      21: [1.0, 2.0, 1.3, 1.9, 2.0, 2.0, 2.0, 2.0]
      22: [1.0, 2.0, 1.7, 1.9, 2.0, 2.0, 2.0, 2.0]
      23: [1.2, 2.0, 1.9, 1.8, 2.0, 2.0, 2.0, 2.0]
      24: [1.2, 2.0, 2.0, 1.8, 2.0, 2.0, 2.0, 2.0]
      25: [1.4, 2.0, 2.0, 1.7, 2.0, 2.0, 2.0, 2.0]
      26: [1.6, 2.0, 2.0, 1.6, 2.0, 2.0, 2.0, 2.0]
      27: [1.8, 2.0, 2.0, 1.5, 2.0, 2.0, 2.0, 2.0]
      28: [2.0, 2.0, 2.0, 1.4, 2.0, 2.0, 2.0, 2.0]
      29: [2.0, 2.0, 2.0, 1.3, 2.0, 2.0, 2.0, 2.0]
      30: [2.0, 2.0, 2.0, 1.2, 2.0, 2.0, 2.0, 2.0]
      31: [2.0, 2.0, 2.0, 1.1, 2.0, 2.0, 2.0, 2.0]
      32: [2.0, 2.0, 2.0, 1.0, 2.0, 2.0, 2.0, 2.0]
      33: [2.0, 2.0, 1.5, 0.9, 1.8, 2.0, 2.0, 2.0]
      34: [2.0, 2.0, 1.0, 0.8, 1.6, 2.0, 2.0, 2.0]
      35: [2.0, 2.0, 0.5, 0.7, 1.4, 2.0, 2.0, 2.0]
      36: [2.0, 2.0, 0.0, 0.6, 1.2, 2.0, 2.0, 2.0]
      37: [1.0, 2.0, 0.0, 0.5, 2.0, 2.0, 2.0, 2.0]
      38: [1.5, 2.0, 0.3, 1.1, 1.0, 2.0, 1.0, 1.0]
      39: [1.5, 2.0, 0.7, 1.1, 1.0, 2.0, 1.0, 1.0]
      40: [1.5, 2.0, 0.2, 1.0, 0.8, 2.0, 1.0, 1.0]
      41: [1.5, 2.0, 0.6, 1.0, 0.8, 2.0, 1.0, 1.0]
      42: [1.5, 2.0, 1.0, 1.0, 0.8, ~, 1.0, 1.0]
      43: [1.5, 2.0, 1.4, 1.0, 0.8, 2.0, 1.0, 1.0]
      44: [1.5, 2.0, 1.8, 1.0, 0.8, ~, ~, ~]
      45: [2.0, ~, 2.0, ~, ~, 2.0, ~, ~]
      46: [1.0, 2.0, 1.1, 1.5, ~, ~, 0.0, 0.0]
      47: [1.2, 2.0, 1.3, 1.4, 2.0, 2.0, 0.3, 0.3]
