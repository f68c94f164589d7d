# Friendly enough to forgive one sharp word in the rescue scene, but not two.
name: Sunniva
personality: {openness: 0.3, extraversion: 0.4, agreeableness: 0.3, neuroticism: 0.1}
