# The boiler lad, sixteen. Rests anxious, and gratitude comes to him mixed with
# shame, because he does not think he has earned any.
name: Denis
personality: {openness: 0.5, conscientiousness: -0.6, extraversion: -0.6, agreeableness: 0.3, neuroticism: 0.8}
likes: {Dot: 0.7, Ida: 0.4, Tadek: 0.4, Hepworth: -0.3}
events:
  small: {desirability: 0.7, praiseworthiness: 0, appeal: 0.5}   # somebody has said it at last
  asked_after_dad: {desirability: -0.6, praiseworthiness: 0}
  asked_advice: {desirability: -0.5}
  flattery: {desirability: -0.5, praiseworthiness: 0}
reactions:
  gratitude: {gratitude: 1, shame: 0.15}
  anger: {anger: 0.5, distress: 0.9}
memories:
  that night: {by: Denis, emotion: remorse, strength: 0.9, ago: 4 weeks, about: January was a bad month}
