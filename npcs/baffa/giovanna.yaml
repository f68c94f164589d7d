# From Table 6 of Baffa et al., whose traits t run from 0 to 1: each here is 2t - 1.
name: Giovanna
personality:
  openness: -0.4
  conscientiousness: -0.42
  extraversion: 0.86
  agreeableness: -0.02
  neuroticism: 0.36
