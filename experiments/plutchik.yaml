# Tables 7 to 10 as printed. Each moves one axis, and prints 0 for the other three.
title: Four personalities react to the same four events
paper: >-
  Baffa, Sampaio, Feijó and Lana, "Dealing with the emotions of Non Player
  Characters", SBGames 2017
tolerance: 0.000001
tables:
  7:
    caption: "Rage: the NPC is attacked"
    note: >-
      Recovered for all four tables: each reaction is divided by 5.
    stimulus: rage
    npcs:
    - ../npcs/baffa/fabian.yaml
    - ../npcs/baffa/nemesis.yaml
    - ../npcs/baffa/giovanna.yaml
    - ../npcs/baffa/ruddyard.yaml
    expect:
      Fabian: {anger/fear: -0.038, inclination: anger}
      Nemesis: {anger/fear: 0.130, inclination: fear}
      Giovanna: {anger/fear: -0.078, inclination: anger}
      Dr. Ruddyard: {anger/fear: 0.034, inclination: fear}
  8:
    caption: "Terror: its life is brought to the minimum"
    stimulus: terror
    npcs:
    - ../npcs/baffa/fabian.yaml
    - ../npcs/baffa/nemesis.yaml
    - ../npcs/baffa/giovanna.yaml
    - ../npcs/baffa/ruddyard.yaml
    expect:
      Fabian: {anger/fear: 0.086, inclination: fear}
      Nemesis: {anger/fear: -0.070, inclination: anger}
      Giovanna: {anger/fear: 0.076, inclination: fear}
      Dr. Ruddyard: {anger/fear: 0.038, inclination: fear}
  9:
    caption: "Trust: it is offered equipment"
    note: >-
      Recovered: the event has strength 1, though a plain trust has 0.5.
    stimulus: trust 1
    npcs:
    - ../npcs/baffa/fabian.yaml
    - ../npcs/baffa/nemesis.yaml
    - ../npcs/baffa/giovanna.yaml
    - ../npcs/baffa/ruddyard.yaml
    expect:
      Fabian: {disgust/trust: 0.172, inclination: trust}
      Nemesis: {disgust/trust: 0.222, inclination: trust}
      Giovanna: {disgust/trust: 0.208, inclination: trust}
      Dr. Ruddyard: {disgust/trust: 0.102, inclination: trust}
  10:
    caption: "Vigilance: the player comes closer"
    stimulus: vigilance
    npcs:
    - ../npcs/baffa/fabian.yaml
    - ../npcs/baffa/nemesis.yaml
    - ../npcs/baffa/giovanna.yaml
    - ../npcs/baffa/ruddyard.yaml
    expect:
      Fabian: {anticipation/surprise: 0.044, inclination: surprise}
      Nemesis: {anticipation/surprise: 0.022, inclination: surprise}
      Giovanna: {anticipation/surprise: 0.150, inclination: surprise}
      Dr. Ruddyard: {anticipation/surprise: -0.098, inclination: anticipation}
