# The rival grower and choirmaster. Rests only just on the sunny side, so one
# word can tip him either way.
name: Hepworth
personality: {openness: 0.1, conscientiousness: 0.4, extraversion: 0.8, agreeableness: -0.1, neuroticism: 0.3}
behaviour: haddock
likes: {Ida: 0.5, Dot: 0.3, Denis: -0.1, Tadek: 0}
events:
  insult: {praiseworthiness: -0.8}
  flattery: {desirability: 0.7, praiseworthiness: 0, appeal: 0.5}   # he takes it as accurate
  asked_after_dad: {desirability: 0.6, praiseworthiness: 0.3}
  asked_advice: {desirability: 0.7, praiseworthiness: 0.4}
  soothed: {desirability: -0.15, praiseworthiness: -0.3}   # he will not be pitied
  praised_ida: {desirability: 0, praiseworthiness: -0.4, appeal: 0}
  wages: {desirability: -0.2, praiseworthiness: -0.5}
  small: {desirability: -0.25, praiseworthiness: -0.5}
memories:
  lost seedling: {by: Hepworth, emotion: remorse, strength: 0.8, ago: 14 years, about: The great frost has never quite let go}
  the cup: {emotion: resentment, strength: 0.6, times: 11, ago: 1 year, about: Wilf Garside won the cup}
