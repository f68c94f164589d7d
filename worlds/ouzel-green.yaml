# The world of `emobet roam`. emobet-world(5) describes every key; try your own
# with `emobet roam FILE`.
story: ouzel-green/story.yaml
goal: Go down the steps (>) for the Old Crown before they are capped.
morning: morning
levels:
- {name: the forcing cellar, creatures: [Pit mouse, Ferret, Toad]}
- {name: the old workings, clutter: pillars, creatures: [Pit mouse, Ferret, Boggart]}
- {name: the tramway, creatures: [Pit pony, Ferret, Boggart, Bat]}
- {name: the sump, shape: caves, clutter: pools, creatures: [Toad, Toad, Bat, Padfoot]}
- {name: the roots, shape: caves, clutter: roots, creatures: [Pit mouse, Bat, Boggart, Padfoot]}
- name: the Old Crown
  shape: hall
  clutter: roots
  creatures: [Goggie, Boggart, Boggart]
  goal: Get past its keeper, by talk (t) or by force (f).

# # wall   + door   . road   , grass   ^ tree   ~ water   = bridge
# @ your bed   > the cellar steps   Letters are the floors of the places below.
map: |
  ^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,^,,,#########,,,^,,,
  ,######,######,######,,,,######,######,######,,,,######,#BBBBBBB#,,,,^,,
  ,#iiii#,#eeee#,#hhhh#,,,,#hhhh#,#hhhh#,#dddd#,,,,#hhhh#,#BBBBBBB#,^,,,,,
  ,#iiii#,#eeee#,#hhhh#,,,,#hhhh#,#hhhh#,#dddd#,,,,#hhhh#,#BBBBBBB#,,,,,,,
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
  ,,cccccccccccccccccc,,..,#hhhh#,#hhhh#,#hhhh#,,,,#tttt#,,mmmmmmmmmmmmmm,
  ,,cccccccccccccccccc,,..,#hhhh#,#hhhh#,#hhhh#,,,,#tttt#,,mmmmmmmmmmmmmm,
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
  i: {name: Ida's cottage}
  e: {name: Hepworth's house}
  d: {name: the Mallinsons' cottage}
  t: {name: Tadek's lodgings}

neighbours:
  Ida: {talk: ida, behaviour: village_life, home: i, work: P, health: 14, harm: 3}
  Hepworth: {talk: hepworth, behaviour: village_life, home: e}
  Dot: {talk: dot, behaviour: village_life, home: d, work: F}
  Denis: {talk: denis, behaviour: village_life, home: d, glyph: N, health: 8}
  Tadek: {talk: tadek, behaviour: village_life, home: t, health: 18, harm: 3}

villagers:
  count: 34
  talk: villager
  behaviour: village_life
  npc:
    personality: random
    job: random
    traits: random
    events: {routed: {praiseworthiness: 0.3}}   # the village does not hold with vermin
  names:
    given: [Albert, Alice, Annie, Arnold, Arthur, Barry, Beryl, Cissie, Clifford, Colin, Doreen,
      Doris, Edie, Edna, Elsie, Eric, Ernest, Frank, Fred, Gladys, Harold, Herbert, Hilda, Irene,
      Jean, Joan, Ken, Leonard, Madge, Marjorie, Mavis, Nellie, Norman, Olive, Percy, Sheila,
      Stanley, Vera, Walter, Winnie]
    family: [Ackroyd, Armitage, Barraclough, Binns, Booth, Clegg, Crowther, Dyson, Firth, Gledhill,
      Haigh, Hinchliffe, Hirst, Holroyd, Illingworth, Lumb, Midgley, Oldroyd, Ramsden, Senior,
      Sugden, Sykes, Thackray, Wadsworth, Womersley]

# What is passed on in the social places, and up and down the steps.
gossip: [attack, felled, betray, bullied, routed, made_friend, intrude, good_turn, gave_pie, gave_liquorice]

creatures:
  Pit mouse:
    {glyph: m, health: 3, harm: 1, talk: creature, behaviour: cellar_life,
     npc: ouzel-green/creatures/pit-mouse.yaml,
     names: {after: tamed, given: [Tich, Crumb, Mrs Dale, Wee Willie, Sixpence, Nan]}}
  Ferret:
    {glyph: f, health: 5, harm: 2, talk: creature, behaviour: cellar_life,
     npc: ouzel-green/creatures/ferret.yaml,
     names: {after: tamed, given: [Nipper, Trueman, Flash, Lonnie, Ginger, Spiv]}}
  Toad:
    {glyph: t, health: 7, harm: 1, talk: creature, behaviour: cellar_life,
     npc: ouzel-green/creatures/toad.yaml,
     names: {after: tamed, given: [Alderman, Macmillan, Ena, Dumpling, Canon, Bessie]}}
  Boggart:
    {glyph: b, health: 8, harm: 3, from_level: 2, talk: boggart, behaviour: cellar_life,
     npc: ouzel-green/creatures/boggart.yaml,
     names: {after: tamed, given: [Hob, Nobbut, Mardy, Snicket, Ginnel, Clarty]}}
  Bat:
    {glyph: v, health: 4, harm: 2, from_level: 3, talk: creature, behaviour: cellar_life,
     npc: ouzel-green/creatures/bat.yaml,
     names: {after: tamed, given: [Flit, Brolly, Vicar, Widow, Gannex, Pip]}}
  Pit pony:
    {glyph: p, health: 16, harm: 3, from_level: 3, talk: creature, behaviour: cellar_life,
     npc: ouzel-green/creatures/pit-pony.yaml,
     names: {after: tamed, given: [Captain, Dolly, Major, Bonny, Duke, Tansy]}}
  Padfoot:
    {glyph: P, health: 16, harm: 4, from_level: 4, talk: creature, behaviour: cellar_life,
     npc: ouzel-green/creatures/padfoot.yaml,
     names: {after: tamed, given: [Shep, Nero, Sooty, Bess, Guinness, Prince]}}
  Goggie:
    {glyph: W, health: 60, harm: 7, from_level: 6, talk: goggie, behaviour: keeping_the_crown,
     npc: ouzel-green/creatures/goggie.yaml}

items:
  pie: {glyph: "%", give: give_pie, use: eat_pie}
  liquorice: {glyph: "*", give: give_liquorice, use: eat_liquorice}
  banger: {glyph: "!", use: light_banger}
