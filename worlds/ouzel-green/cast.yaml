# The five neighbours of The Rhubarb Train, three months on. Their natures come
# from that story's files, and their memories fit any of its endings.
cast:
  Ida:
    from: ../../npcs/rhubarb-train/ida.yaml
    events: {routed: {praiseworthiness: 0.4}, bullied: {praiseworthiness: 0}}
    likes: {You: -0.05, Denis: 0.4, Hepworth: 0.1, Dot: 0.2, Tadek: 0.3}
    job: farmer
    traits: workaholic, frugal, teetotal, likes_farming
    memories:
      mourning: {emotion: distress, strength: 0.6, ago: 17 weeks, about: Wilf left his cap on its hook}
      the knocking: {emotion: fear, strength: 0.3, ago: 1 week, about: Something knocked under the shed}
  Hepworth:
    from: ../../npcs/rhubarb-train/hepworth.yaml
    events: {routed: {praiseworthiness: 0.4}}
    likes: {Ida: 0.5, Dot: 0.3, Denis: -0.1, Tadek: 0}
    job: musician
    traits: social, gluttonous, teetotal, likes_music
    memories:
      the cup: {emotion: resentment, strength: 0.6, times: 11, ago: 1 year, about: Wilf Garside won the cup}
      the anthem: {by: Hepworth, emotion: pride, strength: 0.5, ago: 6 weeks, about: The tenors were in tune at Easter}
  Dot:
    from: ../../npcs/rhubarb-train/dot.yaml
    events: {routed: {praiseworthiness: 0.2}}
    likes: {You: 0.1, Denis: 0.9, Ida: 0.4, Hepworth: 0.4, Tadek: 0.2}
    job: shopkeeper
    traits: social, curious, likes_shopkeeping
    memories:
      the pram: {by: You, to: Denis, emotion: gratitude, strength: 0.3, ago: 15 years, about: You stopped a runaway pram}
      hair oil: {by: Denis, emotion: hope, strength: 0.5, ago: 5 days, about: Denis bought hair oil}
  Denis:
    from: ../../npcs/rhubarb-train/denis.yaml
    events: {bullied: {praiseworthiness: -0.9}}
    likes: {Dot: 0.7, Ida: 0.4, Tadek: 0.4, Hepworth: -0.3}
    job: blacksmith
    traits: solitary, homebody
    memories:
      that night: {by: Denis, emotion: remorse, strength: 0.6, ago: 17 weeks, about: The boiler went out}
      the horseshoe: {by: Denis, emotion: pride, strength: 0.4, ago: 2 weeks, about: He made a horseshoe that fitted}
  Tadek:
    from: ../../npcs/rhubarb-train/tadek.yaml
    events: {routed: {praiseworthiness: 0}}
    likes: {Ida: 0.7, Denis: 0.3, Dot: 0.3, Hepworth: -0.2}
    mood: [0.25, -0.25, 0.15]
    job: miner
    traits: placid, curious
    memories:
      first customer: {emotion: gratitude, strength: 0.6, ago: 13 years, about: Wilf was his first customer}
      the pictures: {by: Ida, emotion: love, strength: 0.5, ago: 20 weeks, about: Fridays at the pictures with Ida}
