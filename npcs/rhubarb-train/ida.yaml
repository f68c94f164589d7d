# The forewoman. Rests disdainful, and values work above any words.
# She cannot abide being soothed.
name: Ida
personality: {openness: -0.5, conscientiousness: 0.9, extraversion: -0.15, agreeableness: -0.3, neuroticism: -0.3}
likes: {You: -0.05, Denis: 0.4, Hepworth: 0.1, Dot: 0.2, Tadek: -0.6}
events:
  mucked_in: {desirability: 0.7, praiseworthiness: 0.9, appeal: 0.4}
  asked_after_dad: {desirability: 0.7, praiseworthiness: 0.7}
  asked_advice: {desirability: 0.3, praiseworthiness: 0.7}
  wages: {desirability: -0.15, praiseworthiness: -0.5}   # she is not casual labour
  small: {desirability: -0.2, praiseworthiness: -0.5}
  levelled: {desirability: 0.5, praiseworthiness: 0.8}
  soothed: {desirability: -0.3, praiseworthiness: -0.5}
  blunt: {desirability: 0.55, praiseworthiness: 0.8}
  praised_choir: {desirability: 0, praiseworthiness: -0.5, appeal: 0}
  scratched: {desirability: 0, praiseworthiness: -1, appeal: -0.5}   # the cups were hers too
  blamed_coke: {praiseworthiness: 0.7}
  stood_by_tadek: {praiseworthiness: -0.45}
  bought_coke: {praiseworthiness: -0.35}
  owned_up: {desirability: 0, praiseworthiness: -0.7, appeal: -0.2}   # Wilf's name is all she has
  let_slip: {praiseworthiness: -1, appeal: -0.8}
  named_denis: {desirability: -0.2, praiseworthiness: 0.8}
  took_the_blame: {desirability: 0, praiseworthiness: -0.3}
  let_him_catch_it: {desirability: 0, praiseworthiness: 0.7}
  stripped: {praiseworthiness: -1}
  dangled: {desirability: 0, praiseworthiness: -0.5}
  refused: {desirability: 0, praiseworthiness: 1, appeal: 0.5}
reactions:
  gratitude: {gratitude: 1, distress: 0.25}   # kindness lets the grief in
memories:
  funeral: {by: You, emotion: reproach, strength: 0.5, ago: 3 weeks, about: You missed the funeral}
  wet coke: {by: Tadek, emotion: anger, strength: 0.7, ago: 4 weeks, told_by: Denis, about: The coke was said to be wet}
