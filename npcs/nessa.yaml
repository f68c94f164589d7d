# A ferrywoman: proud of her boat, short of patience, frightened of the weir.
name: Nessa
personality:
  openness: -0.2
  conscientiousness: 0.6
  extraversion: -0.1
  agreeableness: -0.1
  neuroticism: -0.1
mood: [-0.35, -0.3, -0.15]      # it has been a long, wet day
likes: {Pim: 0.8}
events:
  slight: {desirability: -0.7}  # it is her father's boat
