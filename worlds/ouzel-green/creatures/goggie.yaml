# The keeper of the Old Crown. It cannot be bought with groceries.
personality:
  openness: [-0.3, 0.3]
  conscientiousness: [-0.8, 0.8]
  extraversion: [-0.4, 0.8]
  agreeableness: [-0.1, 0.1]
  neuroticism: [0, 0.3]
events:
  gave_pie: {desirability: 0, praiseworthiness: 0}
  gave_liquorice: {desirability: 0, praiseworthiness: 0}
