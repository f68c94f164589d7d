# The coke merchant, once a navigator. Rests relaxed, but starts the week low.
# Where another man would be angry he is mostly tired.
name: Tadek
personality: {openness: 0.8, conscientiousness: 0.1, extraversion: 0, agreeableness: 0.2, neuroticism: -0.8}
mood: [-0.3, -0.4, -0.2]
likes: {Ida: 0.7, Denis: 0.3, Dot: 0.3, Hepworth: -0.2}
events:
  small: {desirability: 0.55, praiseworthiness: 0}
  soothed: {desirability: -0.2, praiseworthiness: -0.6}
  blunt: {desirability: 0.5, praiseworthiness: 0.6}
  blamed_coke: {appeal: -0.7}
  flattery: {desirability: 0, praiseworthiness: -0.7}
  named_denis: {desirability: -0.2, praiseworthiness: 0.8, appeal: 0.4}
reactions:
  anger: {reproach: 0.9, resentment: 0.6}
memories:
  shunned: {by: Ida, emotion: distress, strength: 0.6, ago: 3 weeks, about: Ida turned her back at the graveside}
  first customer: {emotion: gratitude, strength: 0.6, ago: 13 years, about: Wilf was his first customer}
