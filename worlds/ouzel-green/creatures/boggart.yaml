# Never quite calm, and it takes a pie as a remark about its figure.
personality:
  openness: [0, 1]
  conscientiousness: [-0.6, 0]
  extraversion: [0, 1]
  agreeableness: [-1, -0.2]
  neuroticism: [0, 0.6]
plutchik:
  bias: anger 0.1
events:
  approach: {stimulus: anger 0.4}
  gave_pie: {desirability: -0.5, stimulus: anger}
  gave_liquorice: {stimulus: admiration}
