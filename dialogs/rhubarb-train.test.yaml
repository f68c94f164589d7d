tests:
  Denis wakes before he does anything else:
  - choose: Denis, her son
  - choose: Get down
  - choose: while he sleeps
  - said: He wakes with a shout
  - not_said: at your elbow
  - expect: hour == 10

  advice is not taken for a request:
  - choose: Denis, her son
  - choose: Get down
  - choose: while he sleeps
  - choose: What was he like
  - choose: What would you do
  - not_said: I might have a cold
  - not_said: I'd only drop things
  - expect: count(asked) == 0

  leaving is not asking:
  - choose: Ida Pask
  - choose: Doncaster
  - choose: other hammer
  - choose: Let her get on
  - expect: count(asked) == 0

  asking is answered with terms, and meeting them gets a yes:
  - choose: Dot Mallinson
  - choose: aged a day
  - choose: frightened
  - choose: Ask for help
  - said: three pound in the till
  - choose: Make good
  - choose: Ask again
  - said: I'll put a card in the window
  - expect: has(pledged, "Dot") and pounds == 5

  a refused subject can be raised again, and Ida is not shown her own book:
  - choose: Dot Mallinson
  - choose: aged a day
  - choose: frightened
  - choose: Bring up
  - not_offered: stock book
  - choose: Nothing
  - choose: What was he like
  - choose: Get out
  - choose: Ida Pask
  - choose: Doncaster
  - choose: other hammer
  - choose: Bring up
  - choose: stock book
  - said: That's for family.
  - choose: Let her get on
  - start: ida
  - choose: really don't
  - choose: Bring up
  - choose: stock book, again
  - said: Will return.
  - choose: stays between us
  - not_offered: Show Ida

  an insulted Hepworth keeps his pastilles:
    seeds: 10
    steps:
    - choose: Mr Hepworth
    - choose: cattle
    - not_said: pastille
    - offered: Ida Pask
    - start: hepworth
    - not_said: pastille
    - not_offered: Bring up
    - choose: give a lot to have it back
    - start: hepworth
    - choose: Take off your hat
    - not_said: pastille

  school lets out in the late afternoon:
  - choose: Mr Hepworth
  - choose: cattle
  - choose: Denis, her son
  - choose: gormless
  - expect: hour == 12
  - not_said: school
  - choose: Ida Pask
  - choose: Doncaster
  - choose: other hammer
  - choose: What was he like
  - choose: What would you do
  - choose: Bring up
  - choose: boiler
  - choose: Leave it for now
  - expect: hour == 15
  - said: coming out of school

  Ida would sooner have an order than sympathy:
  - choose: Ida Pask
  - choose: You poor thing
  - expect: liking < -0.15
  - choose: no excuses
  - expect: liking > -0.15

  Denis cannot work beside the man he wronged:
    vars: {asked: [Denis]}
    steps:
    - start: the_frost
    - choose: Sit up
    - start: denis_confesses
      who: Denis
    - choose: You killed my father
    - start: denis_comes
      who: Denis
    - expect: boxes == 20
    - start: lorry
    - said: more than Denis can stand
    - expect: boxes == 25

  # Whole games, one for each way to the train.
  Denis owns up, and it costs you Dot: [
    choose: "Denis, her son", choose: Get down and, choose: Watch the boiler, choose: Bring up…,
    choose: How small the, choose: Go back up the, choose: "Tadek Wrona, the",
    choose: The lorry. I'm, choose: Rub the chalk, choose: Leave him to,
    choose: "Ida Pask, your", choose: I got as far, choose: I want a hundred,
    choose: What was he like, choose: Let her get on, choose: "Mr Hepworth, his",
    choose: The altos are, choose: You may be right, choose: Edge towards the,
    choose: Study the price, choose: "Denis, down the", choose: I left to be, choose: Bring up…,
    choose: Denis and Leeds, choose: You killed my, choose: Go back up the,
    choose: "Ida, who has", choose: I don't know, choose: Bring up…, choose: What your father,
    choose: It stays between, choose: Ask for help, choose: Let her get on,
    choose: "Tadek, whose lorry", choose: "Nine years? You've", choose: Ask for help,
    choose: Leave him to, choose: "Dot, who has", choose: You haven't aged,
    choose: That I'm frightened, choose: Get out while, choose: You know that,
    choose: Mend the latch, choose: "Denis, who has", choose: Hold the bucket, choose: Bring up…,
    choose: The night the, choose: Walk him round, choose: "Tadek, at the",
    choose: Show me. Where, choose: Ask again for, choose: Leave him to,
    choose: "Dot, on her half", choose: Get out while, choose: "Hepworth, before choir",
    choose: Frost rots a, choose: Edge towards the, choose: It's not for,
    choose: What's the word, choose: "Denis, wherever he", choose: Ask for help,
    choose: Go back up the, choose: "Ida, who is counting", choose: Then he was a,
    choose: Let her get on, choose: Put on your father's, choose: Leave them for,
    choose: Garside's Crimson. It, choose: Stop for tea, choose: I should have,
    choose: Garside. Garside's Crimson, choose: "And the others?",
    ending: the_family_name,
    expect: Ida.remembers(turned_out) and not Hepworth.remembers(turned_out) and not Dot.remembers(turned_out)
      and Denis.remembers(turned_out) and Tadek.remembers(turned_out)]

  Ida gives leave to tell Hepworth: [
    choose: "Ida Pask, your", choose: I got as far, choose: Pick up the other,
    choose: What was he like, choose: What would you, choose: Let her get on,
    choose: "Mr Hepworth, his", choose: The altos are, choose: Who is the lady,
    choose: What was he like, choose: Ask for help, choose: Edge towards the,
    choose: "Dot Mallinson, at", choose: You haven't aged, choose: That the shed,
    choose: Make good a night's, choose: Ask for help, choose: Get out while,
    choose: Study the price, choose: "Ida, who has", choose: I don't know, choose: Bring up…,
    choose: What your father, choose: Hepworth has a, choose: Ask for help,
    choose: Let her get on, choose: "Hepworth, among his", choose: Take off your,
    choose: Bring up…, choose: Lilian Hepworth's seedling, choose: Edge towards the,
    choose: "Denis, down the", choose: Get down and, choose: Watch the boiler,
    choose: Go back up the, choose: You know that, choose: Mend the latch,
    choose: "Ida, in the packing", choose: Then he was a, choose: Bring up…,
    choose: Lilian Hepworth's seedling, choose: Ask again for, choose: Let her get on,
    choose: "Hepworth, before choir", choose: You miss him, choose: Show Hepworth the,
    choose: Ask again for, choose: Edge towards the, choose: "Dot, on her half",
    choose: Sit down on the, choose: Get out while, choose: It's not for,
    choose: What's the word, choose: "Hepworth, with your", choose: Edge towards the,
    choose: "Ida, who is counting", choose: Let her get on, choose: Put on your father's,
    choose: Leave them for, choose: Stop for tea, choose: I should have,
    choose: Put Lilian Hepworth, choose: "And the others?",
    ending: lilian,
    expect: Ida.remembers(turned_out) and Hepworth.remembers(turned_out) and Dot.remembers(turned_out)
      and not Denis.remembers(turned_out) and not Tadek.remembers(turned_out)]

  Tadek's message gets him past Ida: [
    choose: "Tadek Wrona, the", choose: The lorry. I'm, choose: Rub the chalk,
    choose: What was he like, choose: Put down two, choose: Ask for help, choose: Leave him to,
    choose: "Ida Pask, your", choose: I got as far, choose: Pick up the other,
    choose: What was he like, choose: What would you, choose: Let her get on,
    choose: "Dot Mallinson, at", choose: You haven't aged, choose: That the shed,
    choose: Make good a night's, choose: Ask for help, choose: Get out while,
    choose: Study the price, choose: "Tadek, whose lorry", choose: "Nine years? You've",
    choose: Bring up…, choose: Ida and Mr Wrona's, choose: Leave him to, choose: "Ida, who has",
    choose: I don't know, choose: Bring up…, choose: Ida and Mr Wrona's, choose: Ask for help,
    choose: Let her get on, choose: "Denis, down the", choose: Get down and,
    choose: Watch the boiler, choose: Go back up the, choose: "Dot, who has",
    choose: Sit down on the, choose: Get out while, choose: You know that,
    choose: Take it to the, choose: Mend the latch, choose: "Dot, on her half",
    choose: I wouldn't have, choose: Bring up…, choose: Ida and Mr Wrona's,
    choose: It was told me, choose: Get out while, choose: "Ida, in the packing",
    choose: Then he was a, choose: Let her get on, choose: "Tadek, at the",
    choose: Show me. Where, choose: Leave him to, choose: "Denis, who has", choose: I left to be,
    choose: Go back up the, choose: He kept it to, choose: It's not for, choose: What's the word,
    choose: "Ida, who is counting", choose: Ask again for, choose: Let her get on,
    choose: "Dot, before the", choose: Get out while, choose: Put on your father's,
    choose: Leave them for, choose: "He comes in, Ida", choose: Stop for tea,
    choose: I should have, choose: Pask. I. Pask, choose: "And the others?",
    ending: idas_shed,
    expect: Ida.remembers(turned_out) and not Hepworth.remembers(turned_out) and Dot.remembers(turned_out)
      and not Denis.remembers(turned_out) and Tadek.remembers(turned_out)]

  Dot takes Denis to Ida, and it costs you Denis: [
    choose: "Denis, her son", choose: Get down and, choose: Watch the boiler, choose: Bring up…,
    choose: How small the, choose: Go back up the, choose: "Dot Mallinson, at",
    choose: You haven't aged, choose: That I'm frightened, choose: What was he like,
    choose: Get out while, choose: "Ida Pask, your", choose: I got as far,
    choose: I want a hundred, choose: What was he like, choose: Let her get on,
    choose: "Tadek Wrona, the", choose: The lorry. I'm, choose: Rub the chalk,
    choose: Leave him to, choose: Study the price, choose: "Denis, down the",
    choose: I left to be, choose: Bring up…, choose: Denis and Leeds, choose: You killed my,
    choose: Go back up the, choose: "Dot, who has", choose: Sit down on the, choose: Bring up…,
    choose: Denis and Leeds, choose: "I can't, Dot", choose: Tell Dot what,
    choose: "Ida, who has", choose: I don't know, choose: Bring up…, choose: What your father,
    choose: It stays between, choose: Bring up…, choose: The night the, choose: Ask for help,
    choose: Let her get on, choose: Knock up Tadek, choose: Mend the latch,
    choose: "Tadek, at the", choose: "Nine years? You've", choose: Bring up…,
    choose: The night the, choose: Bring up…, choose: Denis and Leeds, choose: Bring up…,
    choose: Ida and Mr Wrona's, choose: Ask for help, choose: "Dot, on her half",
    choose: I wouldn't have, choose: Bring up…, choose: The night the, choose: Bring up…,
    choose: Denis and Leeds, choose: Bring up…, choose: Ida and Mr Wrona's, choose: Ask for help,
    choose: "Denis, who has", choose: Ask for help, choose: It's not for,
    choose: What's the word, choose: "Ida, who is counting", choose: Then he was a,
    choose: Bring up…, choose: Ida and Mr Wrona's, choose: Bring up…, choose: Denis and Leeds,
    choose: Let her get on, choose: "Dot, before the", choose: Get out while,
    choose: Put on your father's, choose: Leave them for, choose: Garside's Crimson. It,
    choose: Stop for tea, choose: I should have, choose: Pask. I. Pask,
    choose: "And the others?",
    ending: idas_shed,
    expect: Ida.remembers(turned_out) and not Hepworth.remembers(turned_out) and Dot.remembers(turned_out)
      and not Denis.remembers(turned_out) and Tadek.remembers(turned_out)]

  the cup buys the choir, and it costs you Ida: [
    choose: "Tadek Wrona, the", choose: The lorry. I'm, choose: Rub the chalk,
    choose: What was he like, choose: Leave him to, choose: "Mr Hepworth, his",
    choose: The altos are, choose: You may be right, choose: What was he like,
    choose: What would you, choose: Edge towards the, choose: "Dot Mallinson, at",
    choose: You haven't aged, choose: That I used to, choose: Ask for help,
    choose: Get out while, choose: "Denis, her son", choose: Get down and,
    choose: Watch the boiler, choose: Go back up the, choose: Go and stand,
    choose: "Hepworth, among his", choose: Frost rots a, choose: Bring up…,
    choose: The cup at the, choose: It's yours. I'll, choose: Ask for help,
    choose: Edge towards the, choose: "Dot, who has", choose: Sit down on the, choose: Bring up…,
    choose: Denis and Leeds, choose: I swear. Nobody, choose: Ask again for,
    choose: Get out while, choose: "Tadek, whose lorry", choose: "Nine years? You've",
    choose: Ask for help, choose: Leave him to, choose: "Denis, down the", choose: I left to be,
    choose: Go back up the, choose: He kept it to, choose: Knock up Tadek,
    choose: Take it to the, choose: Mend the latch, choose: "Tadek, at the",
    choose: Show me. Where, choose: Ask again for, choose: Leave him to,
    choose: "Hepworth, before choir", choose: You miss him, choose: Edge towards the,
    choose: "Dot, on her half", choose: I wouldn't have, choose: Get out while,
    choose: "Denis, who has", choose: Hold the bucket, choose: Go back up the,
    choose: "Say nothing, and", choose: What's the word, choose: "Ida, who is counting",
    choose: I got as far, choose: I want a hundred, choose: Let her get on,
    choose: "Hepworth, with your", choose: Edge towards the, choose: Send to the Miners',
    choose: Leave them for, choose: Stop for tea, choose: I should have,
    choose: Garside. Garside's Crimson, choose: "And the others?",
    ending: the_family_name,
    expect: not Ida.remembers(turned_out) and Hepworth.remembers(turned_out) and Dot.remembers(turned_out)
      and not Denis.remembers(turned_out) and Tadek.remembers(turned_out)]
