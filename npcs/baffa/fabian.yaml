# From Table 6 of Baffa et al., whose traits t run from 0 to 1: each here is 2t - 1.
name: Fabian
personality:
  openness: -0.2
  conscientiousness: 0.28
  extraversion: 0.46
  agreeableness: 0.12
  neuroticism: 0.66
