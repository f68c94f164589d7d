# Slow to take offence, and mostly bored.
personality:
  openness: [-0.8, 0.6]
  conscientiousness: [-0.3, 0.3]
  extraversion: [-1, 0.3]
  agreeableness: [-0.2, 0.5]
  neuroticism: [-0.6, 0.1]
events:
  gave_pie: {desirability: 0.2}
  gave_liquorice: {desirability: 0.75, praiseworthiness: 0.6}
