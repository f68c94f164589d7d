# Left behind with the tubs. It starts no quarrel, and is worth having in one.
personality:
  openness: [-0.5, 0.6]
  conscientiousness: [0.4, 1]
  extraversion: [-0.9, 0.4]
  agreeableness: [0.2, 0.6]
  neuroticism: [-0.4, 0.5]
events:
  gave_pie: {desirability: 0.2}
  gave_liquorice: {desirability: 0.75, praiseworthiness: 0.6}
