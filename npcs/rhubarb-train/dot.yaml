# Keeps the chip shop, and so the news. Rests exuberant. Denis is her son.
name: Dot
personality: {openness: 0.3, conscientiousness: -0.4, extraversion: 0.9, agreeableness: 0.4, neuroticism: 0.2}
likes: {You: 0.1, Denis: 0.9, Ida: 0.4, Hepworth: 0.4, Tadek: 0.2}
events:
  insult: {desirability: -0.65}
  flattery: {desirability: 0.6, praiseworthiness: 0}
  small: {desirability: -0.3, praiseworthiness: -0.5}
  let_slip: {desirability: 0, praiseworthiness: 0.6, appeal: 0.6}   # news is a present
  sold_tadek: {desirability: 0, praiseworthiness: 0.6, appeal: 0.6}
  named_denis: {praiseworthiness: -0.9, appeal: -0.6}
memories:
  the pram: {by: You, to: Denis, emotion: gratitude, strength: 0.3, ago: 15 years, about: You stopped a runaway pram}
  off his food: {by: Denis, emotion: fear, strength: 0.6, ago: 3 weeks, about: Denis has not been himself}
