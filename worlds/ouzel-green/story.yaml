# Everything that is said or felt in Ouzel Green. The world file plays these
# scenes one at a time, as the player meets people and does things to them.
title: Under Ouzel Green
about: >-
  An evening. Walk a village that keeps its own hours and talks about you, and go
  down through six cellars, by force or by friendship, for the first rhubarb root.
# A stance says only whether a villager who is struck fights or runs; the trees decide the
# rest. So emotions and mood stay out of it.
model:
  base: social
  stance: {feelings: 0, follow_liking: 0, attack_liking: 0.5, follow_pleasure: -1, attack_pleasure: 1}
clock: Friday 09:00
# The built-in tables, with fewer insomniacs.
routines: routines.csv
include: [
  cast.yaml, acts.yaml, behaviours.yaml, cellars.yaml, company.yaml, meeting.yaml, talk.yaml,
  neighbours.yaml, villagers.yaml]
# What the world file starts: its cues, everyone's talk and behaviour, and the items.
entries: [
  welcome, approach, attack, wound, defeat, befriend, descend, offer, triumph, faint, morning,
  ida, hepworth, dot, denis, tadek, villager, creature, boggart, goggie,
  village_life, cellar_life, keeping_the_crown,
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
  - set: last_day = day + 3
  - >-
    Ouzel Green, May 1961. You are Wilf Garside's heir. Six cellars under his shed
    lies the Old Crown, the first rhubarb root in the valley, and on Monday morning
    the Coal Board caps the steps. The neighbours know things, sell things, and may
    even come along. Press p to find Ida.
