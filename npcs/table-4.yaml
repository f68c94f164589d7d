# The NPC of Table IV in Belle, Gittens and Graham. The name is ours.
name: Hy
dynamics: emobet
# Recovered: one of many personalities that give the printed resting mood.
personality:
  openness: 0.706667
  conscientiousness: 0.254902
  extraversion: 0.4
  agreeableness: 0.6
  neuroticism: 0.3
# Recovered: what was felt for each of the table's emotions. The dialog raises
# each at 0.5, so a factor is twice the intensity felt.
reactions:
  joy: {joy: 0.5}
  hope: {hope: 0.5}
  gratitude: {gratitude: 0.5, gratification: 0.5}
  resentment: {resentment: 0.5}
