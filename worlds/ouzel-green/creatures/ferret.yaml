# Most go for you on sight.
personality:
  openness: [-0.2, 1]
  conscientiousness: [-0.5, 0.3]
  extraversion: [-0.2, 1]
  agreeableness: [-0.35, 0.35]
  neuroticism: [-0.2, 0.6]
events:
  gave_liquorice: {desirability: 0.2}
