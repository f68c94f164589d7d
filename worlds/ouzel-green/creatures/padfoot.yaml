# A great black dog. It takes a lot of winning, and is worth it.
personality:
  openness: [-0.6, 0.8]
  conscientiousness: [-0.7, -0.1]
  extraversion: [-1, 1]
  agreeableness: [-1, -0.3]
  neuroticism: [0.2, 0.7]
plutchik:
  half_life: 6 hours
events:
  approach: {stimulus: anger 0.8}
  gave_pie: {stimulus: admiration}
