# Everything that is said or felt in Ouzel Green. The world file plays these
# scenes one at a time, as the player meets people and does things to them.
title: Under Ouzel Green
about: >-
  An evening. Walk a village that keeps its own hours and talks about you, and go
  down through six cellars, by force or by friendship, for the first rhubarb root.
# The cellars are balanced on each act's stimulus, so emotions and mood stay out of the
# stance. Liking still counts: no enemy follows, and no close friend attacks.
model:
  base: social
  stance: {feelings: 0, follow_liking: 0, attack_liking: 0.5, follow_pleasure: -1, attack_pleasure: 1}
clock: Friday 09:00
# The built-in tables, with fewer insomniacs.
routines: routines.csv
include: [cast.yaml, acts.yaml, behaviours.yaml, cellars.yaml, talk.yaml, neighbours.yaml, villagers.yaml]
# What the world file starts: its cues, everyone's talk and behaviour, and the items.
entries: [
  welcome, approach, attack, wound, defeat, befriend, descend, offer, triumph, faint,
  ida, hepworth, dot, denis, tadek, villager, creature, boggart, village_life, cellar_life,
  give_pie, eat_pie, give_liquorice, eat_liquorice, light_banger]

# The paper's factors are too faint for a game. Anger keeps its signs, so a blow
# angers those more neurotic than careful, and frightens the rest.
plutchik:
  half_life: 3 hours
  threshold: 0.25
  factors:
    anger: {neuroticism: 8, conscientiousness: -8}
    fear: {openness: 0, conscientiousness: 4, neuroticism: 4}
    trust: {openness: 1, conscientiousness: 1, extraversion: 1, agreeableness: 3, neuroticism: 0}
    disgust: {openness: 2, conscientiousness: 2, extraversion: 2, agreeableness: 2, neuroticism: 2}

vars:
  # Shared with the world.
  health: 13
  max_health: 13
  level: 1
  experience: 0
  might: 0
  coins: 6
  depth: 0
  token: 0
  nearby: 0
  asleep: false
  creature: false
  pie: 2
  liquorice: 2
  banger: 1
  # The story's own.
  deepest: 0
  faints: 0
  crowned: false

scenes:
  welcome:
  - >-
    Ouzel Green, May 1961. You are Wilf Garside's heir, home from London. The steps
    by his shed go down six cellars, they say, to the Old Crown: the first rhubarb
    root in the valley. Fetch it up. The neighbours know things, sell things, and
    may even come along.
