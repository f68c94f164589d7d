# From Table 6 of Baffa et al., whose traits t run from 0 to 1: each here is 2t - 1.
name: Nemesis
personality:
  openness: 0.4
  conscientiousness: 1
  extraversion: -0.1
  agreeableness: -0.38
  neuroticism: -0.3
