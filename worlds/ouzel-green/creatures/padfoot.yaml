# A great black dog. It takes a lot of winning, and is worth it.
personality:
  openness: [-0.6, 0.8]
  conscientiousness: [0, 0.6]
  extraversion: [-0.2, 0.8]
  agreeableness: [-0.45, -0.05]
  neuroticism: [-0.1, 0.6]
events:
  gave_liquorice: {desirability: 0.2}
