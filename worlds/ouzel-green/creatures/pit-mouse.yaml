# Most run from the lamp.
personality:
  openness: [-0.4, 0.9]
  conscientiousness: [0.5, 1]
  extraversion: [-1, 0.4]
  agreeableness: [0.2, 0.9]
  neuroticism: [0, 0.8]
events:
  gave_liquorice: {desirability: 0.2}
