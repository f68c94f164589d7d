# The world of `emobet roam`. emobet-world(5) describes every key; try your own
# with `emobet roam FILE`.
story: ouzel-green/story.yaml
goal: Go down the steps (>) for the Old Crown, on level 6.
levels: 6

# # wall   + door   . road   , grass   ^ tree   ~ water   = bridge
# @ your bed   > the cellar steps   Letters are the floors of the places below.
map: |
  ^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,#########,,,^,,,
  ,######,######,######,,,,######,######,######,,,,######,#BBBBBBB#,,,,^,,
  ,#hhhh#,#hhhh#,#hhhh#,,,,#hhhh#,#hhhh#,#hhhh#,,,,#hhhh#,#BBBBBBB#,^,,,,,
  ,#hhhh#,#hhhh#,#hhhh#,,,,#hhhh#,#hhhh#,#hhhh#,,,,#hhhh#,#BBBBBBB#,,,,,,,
  ,###+##,###+##,###+##,,,,###+##,###+##,###+##,,,,###+##,####+####,,^,,^,
  ............................................................,,,,,,,,,,,,
  ,,,,,,,,,,,,,,,,,,,,,,..,,,,,,,,,,,,,,,,,,,,,,..,,,,,,,,,,w^wwwww^wwwww^
  ,###########,########,..,#####################..,########,wwww^wwwww^ww,
  ,#PPPPPPPPP#,#@YYYYY#,..,#IIIIIIIIIII##FFFFFF#..,#SSSSSS#,wwwwwwwwwwwww,
  ,#PPPPPPPPP#,#YYYYYY#,..,#IIIIIIIIIII##FFFFFF#..,#SSSSSS#,ww^www^wwwww^,
  ,#PPPPPPPPP#,#YYYYYY#,..,#IIIIIIIIIII##FFFFFF#..,#SSSSSS#,wwwwwwwww^www,
  ,#####+#####,####+###,..,######+##########+###..,####+###,,,,,,,,,,,,,,,
  ........................................................................
  ........................................................................
  ,,,,,,,,,,,,,,,.,,,,,,..,,,,,,,,,,,,,,,,,,,,,,..,,,,,,,,,,,,,,,,,,,,,,,,
  ,#########+#,##+##,,,,..,,,GGGGGGGGGGGGGGGG,,,..,######+#,,#########+#,,
  ,#RRRRRRRRR#,#.>.#,,,,..,,,GGGGGGG^GGGGGGGG,,,..,#AAAAAA#,,#MMMMMMMMM#,,
  ,#RRRRRRRRR#,#####,,,,..,,,GGG^GGGGGGGG^GGG,,,..,#AAAAAA#,,#MMMMMMMMM#,,
  ,#RRRRRRRRR#,,,,,,,,,,..,,,GGGGGGGGGGGGGGGG,,,..,#AAAAAA#,,#MMMMMMMMM#,,
  ,###########,,,,,,,,,,..,,,,,,,,,,,,,,,,,,,,,,..,########,,###########,,
  ..........................................................,,,,,,,,,,,,,,
  ,,,,,,,,,,,,,,,,,,,,,,..,####+#,####+#,####+#,,,,####+#,,mmmmmmmmmmmmmm,
  ,,cccccccccccccccccc,,..,#hhhh#,#hhhh#,#hhhh#,,,,#hhhh#,,mmmmmmmmmmmmmm,
  ,,cccccccccccccccccc,,..,#hhhh#,#hhhh#,#hhhh#,,,,#hhhh#,,mmmmmmmmmmmmmm,
  ,,cccccccccccccccccc,,..,######,######,######,,,,######,,mmmmmmmmmmmmmm,
  ,,,,rrrrrrrrrrrr,,,,,,..,,rrrrrrrrrrrrrrrrrr,,,,,,,,,,,,,,,,,,,,,,,,,,,,
  ~~~~~~~~~,,,,,,,,,~~~~==~~~,,,,,,,,,~~~~~~~~~,,,,,,,,,~~~~~~~~~,,,,,,,,,
  ~~~~~~~~~~~~~~~~~~~~~~==~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ,^^,^^,^^~~~~~~~~~,^^,..,^^~~~~~~~~~,^^,^^,^^~~~~~~~~~,^^,^^,^^~~~~~~~~~

places:
  I: {name: the Ouzel Inn, sign: INN, for: [drinking, socializing], social: true}
  F: {name: the chip shop, sign: CHIPS, for: eating, social: true}
  S: {name: the village shop, sign: SHOP, for: shopkeeping}
  A: {name: the smithy, sign: SMITH, for: blacksmithing}
  M: {name: the pit head, sign: PIT, for: mining}
  B: {name: the band room, sign: BAND, for: playing music}
  R: {name: the forcing shed, sign: RHUBARB, for: farming, look: '"'}
  Y: {name: your house, sign: HOME}
  P: {name: the packing room}
  G: {name: the green, for: [wandering, fighting, idling], look: ",", social: true}
  c: {name: the rhubarb field, for: farming, look: '"'}
  w: {name: the wood, for: [woodcutting, wandering], look: ","}
  m: {name: the moor, for: hunting, look: ","}
  r: {name: the river bank, for: [fishing, wandering], look: ","}
  h: {name: a cottage, for: [home, idling]}

neighbours:
  Ida: {talk: ida, behaviour: village_life, work: P, health: 14}
  Hepworth: {talk: hepworth, behaviour: village_life}
  Dot: {talk: dot, behaviour: village_life, work: F}
  Denis: {talk: denis, behaviour: village_life, glyph: N, health: 8}
  Tadek: {talk: tadek, behaviour: village_life, health: 14}

villagers:
  count: 34
  talk: villager
  behaviour: village_life
  npc: {personality: random, job: random, traits: random}

# What is passed on in the social places.
gossip: [attack, felled, betray, intrude, good_turn, gave_pie, gave_liquorice]

creatures:
  Pit mouse: {glyph: m, health: 3, harm: 1, talk: creature, behaviour: cellar_life,
    npc: ouzel-green/creatures/pit-mouse.yaml}
  Ferret: {glyph: f, health: 5, harm: 2, talk: creature, behaviour: cellar_life,
    npc: ouzel-green/creatures/ferret.yaml}
  Toad: {glyph: t, health: 7, harm: 1, talk: creature, behaviour: cellar_life,
    npc: ouzel-green/creatures/toad.yaml}
  Boggart: {glyph: b, health: 9, harm: 3, from_level: 2, talk: boggart, behaviour: cellar_life,
    npc: ouzel-green/creatures/boggart.yaml}
  Padfoot: {glyph: P, health: 18, harm: 5, from_level: 4, talk: creature, behaviour: cellar_life,
    npc: ouzel-green/creatures/padfoot.yaml}

items:
  pie: {glyph: "%", give: give_pie, use: eat_pie}
  liquorice: {glyph: "*", give: give_liquorice, use: eat_liquorice}
  banger: {glyph: "!", use: light_banger}
