# It takes a pie as a remark about its figure.
personality:
  openness: [0, 1]
  conscientiousness: [-0.6, 0.2]
  extraversion: [0, 1]
  agreeableness: [-0.45, 0.25]
  neuroticism: [-0.2, 0.4]
events:
  gave_pie: {desirability: -0.5, praiseworthiness: -0.4}
  gave_liquorice: {desirability: 0.75, praiseworthiness: 0.6}
