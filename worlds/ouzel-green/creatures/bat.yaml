# All nerves, and as likely to fly at you as away.
personality:
  openness: [-0.2, 0.9]
  conscientiousness: [-0.4, 0.4]
  extraversion: [-0.7, 0.9]
  agreeableness: [-0.25, 0.5]
  neuroticism: [0.2, 0.8]
