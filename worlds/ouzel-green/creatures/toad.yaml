# Slow to take offence, and it would sooner bite than hop.
personality:
  openness: [-0.8, 0.5]
  conscientiousness: [-0.3, 0.3]
  extraversion: [-1, 0.2]
  agreeableness: [-0.2, 0.8]
  neuroticism: [-0.6, 0.2]
plutchik:
  stances: {fear: attacking}
events:
  approach: {stimulus: annoyance}
  gave_liquorice: {stimulus: admiration}
