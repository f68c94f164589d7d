# More careful than it is cross, so what would anger another frightens it.
personality:
  openness: [-0.4, 0.9]
  conscientiousness: [0.5, 1]
  extraversion: [-1, 0.1]
  agreeableness: [0.2, 0.9]
  neuroticism: [-0.1, 0.7]
events:
  approach: {stimulus: anger 0.8}
  gave_pie: {stimulus: admiration}
