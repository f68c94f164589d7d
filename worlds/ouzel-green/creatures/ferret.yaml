# Most go for you on sight.
personality:
  openness: [-0.2, 1]
  conscientiousness: [-0.8, 0.1]
  extraversion: [-0.2, 1]
  agreeableness: [-0.6, 0.4]
  neuroticism: [0, 0.8]
events:
  approach: {stimulus: anger 0.7}
  gave_pie: {stimulus: admiration}
