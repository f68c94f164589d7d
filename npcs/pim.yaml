# Nessa's deckhand, twelve years old, who feels everything twice over.
name: Pim
personality:
  openness: 0.6
  extraversion: 0.2
  agreeableness: 0.5
  neuroticism: 0.4
likes: {Nessa: 0.9}
