# From Table 6 of Baffa et al., whose traits t run from 0 to 1: each here is 2t - 1.
name: Dr. Ruddyard
personality:
  openness: 0.28
  conscientiousness: 1
  extraversion: -0.14
  agreeableness: -0.46
  neuroticism: 0.66
