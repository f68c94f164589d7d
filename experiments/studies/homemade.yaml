# The story of believability.yaml. Every condition plays this same text.
#
# To keep the comparison fair:
# - There are no variables and no luck. Mood, liking or memory picks each reply.
# - Nothing asks forgiven(), which is never true under `classic`, and the apology
#   has a desirability, so it helps under every model.
# - The last reply of each `first` is all that a character with no mood may get,
#   so it must suit every option of its menu. All are about as long.
#   A few are met only under a rival model, so `explore` lists them as missed.
# - Everyone blames Bridie once, in good faith, and chooses only how rudely.
# - In each menu the first two options are the polite ones.
title: Homemade
about: Five minutes. Your shop opens on Saturday, and the sign is not painted yet.
model: social
clock: Monday 09:00
cast:
  Bridie: {personality: {conscientiousness: 0.5}}
events:
  praise: {desirability: 0.4, praiseworthiness: 0.3, about: You praised her work}
  kindness: {desirability: 0.4, praiseworthiness: 0.4, about: You did her a good turn}
  nagging: {desirability: -0.3, praiseworthiness: -0.3, about: You nagged her}
  blame: {desirability: -0.6, praiseworthiness: -0.6, about: You blamed her in public}
  insult: {desirability: -0.7, praiseworthiness: -0.8, about: You mocked her in public}
  apology:
    desirability: 0.4
    praiseworthiness: 0.4
    mends: [blame, insult]
    about: You said that you were sorry
define:
  glad: pleasure > 0.175
  cross: pleasure < -0.1
  fond: liking > 0.1
  sore: liking < -0.05
  praised_again: times(praise) > 1 and since(praise) < 1
  apologised: since(apology) < 1
  invited: since(kindness) < 1
scenes:
  monday:
  - >-
    On Saturday you open a soup shop. You have forty bowls, a loan, and a bare
    green board over the window. Bridie Kemp has come to paint it. She is
    sixty-eight, she brought her ladder on the bus, and she has lettered half
    the shops in this street, some of them three times.
  - >-
    She uses no ruler, only a piece of string and a stick to rest her wrist on.
    By nine on Monday there is an H. She crosses the road to look at it, and you
    go too.
  - choice:
    - {You: "That is the best H I have ever seen.", then: [event: praise]}
    - {You: "It looks very good. I'm glad I asked you.", then: [event: praise]}
    - {You: "Only one letter? I do open on Saturday.", then: [event: nagging]}
  - first:
    - Bridie: I know when you open. I can do it fast, and then you can look at it for twenty years.
      if: cross
    - Bridie (going pink): It's only two posts and a rail. But most people put the rail too low, and I never have.
      if: glad
    - Bridie: An H is two posts and a rail. It sets the height for the others, so it gets the time.

  - wait: until 13:00
  - >-
    At one o'clock the board says HOME. She eats a boiled egg on the bottom rung
    and asks what kinds you will sell. Carrot and ginger, you tell her, and
    nettle. She says that her sister can only use the plain.
  - choice:
    - {You: "That O is beautiful. How do you get it so round?", then: [event: praise]}
    - {You: "You have a wonderfully steady hand.", then: [event: praise]}
    - {You: "How long have you been doing this?"}
  - first:
    - Bridie: Fifty years, and my father kept me on O for the first. Here, hold the brush. There, now you're an apprentice.
      if: glad
    - Bridie: Fifty years of practice. You were nice about the H, too. You needn't do every letter, there are twelve.
      if: praised_again
    - Bridie: I started on coal lorries, fifty years ago. You move the whole arm, and leave the wrist out of it.

  - wait: until 17:00
  - >-
    All afternoon you put up shelves, and hear her through the glass, humming on
    the curves. At five it says HOMEMADE. She washes her brushes and shapes each
    one with a little lard.
  - choice:
    - {You: "It's a work of art. It really is.", then: [event: praise]}
    - option: Carry her ladder to the bus stop
      then:
      - You take the ladder. It is heavier than she is.
      - event: kindness
    - {You: "Could you start a bit earlier tomorrow?", then: [event: nagging]}
  - first:
    - Bridie: I come on the first bus. If you can find an earlier one, tell me, and I'll come on that.
      if: cross
    - Bridie: I've enjoyed today. Most customers stay indoors and watch me through the blind. I shall bring you an egg tomorrow.
      if: glad
    - Bridie: It's half a sign. Keep something back, or you'll have nothing left to say when it's a whole one.
      if: praised_again
    - Bridie: That's the long word done. I'll be on the first bus, and the short one will be up by noon.
  - wait: until 12:00
  - goto: tuesday

  tuesday:
  - >-
    You spend Tuesday morning buying onions. When you get back, the sign is
    finished and the whole bus queue is admiring it. It says HOMEMADE SOAP. A
    woman asks if you will be doing lavender.
  - choice:
    - {You: "I'm afraid you've made a mistake. It should say soup.", then: [event: blame]}
    - {You: "Oh no. Soup, Bridie. Didn't you check the spelling?", then: [event: blame]}
    - {You: "Fifty years, and you can't spell soup?", then: [event: insult]}
  - It comes out louder than you meant. The queue turns to look at her.
  - first:
    - Bridie: I have two customers in that queue. I was at school with one. You might have called me down first.
      if: cross
    - Bridie: Soup. That would explain the carrots. Hold the ladder while I come down, and we'll see what the order says.
  - >-
    She unfolds your order. You have always closed the top of a U. Pinned to it
    is her drawing, with SOAP two inches high, and across the drawing you have
    written "Perfect!"
  - choice:
    - {You: "It's my mistake, and I blamed you. I'm sorry.", then: [event: apology]}
    - {You: "Oh. Well, it is beautifully painted.", then: [event: praise]}
    - {You: "You could still have asked me.", then: [event: nagging]}
  - first:
    - Bridie: "{apologised ? It's decent of you to say so | I paint what is written down}. But their bus has come, and they'll be telling it your way."
      if: cross
    - Bridie: "{apologised ? Thank you. It's only | Anyhow, it's only} one letter. I once did a whole van for a Mr Pratt who was a Mr Platt."

  - wait: until 13:00
  - >-
    The A must be sanded off and the green put back, and green takes three days
    to dry. She goes up again. A fine cream dust comes down on your onions.
  - choice:
    - option: Take her a mug of carrot and ginger
      then:
      - You pass it up. She smells it before she drinks.
      - event: kindness
    - {You: "You even rub things out neatly.", then: [event: praise]}
    - {You: "Three days? That only leaves Friday.", then: [event: nagging]}
  - first:
    - Bridie (not turning round): That was my best A this year. I'd like to take it off in peace, if you don't mind.
      if: cross
    - Bridie (starting to laugh): Nettle! I thought it must be for the circulation. I very nearly ordered some for my sister's legs.
      if: glad
    - Bridie: It will say SO P until Friday. People will stop and wonder, and that never did a new shop any harm.

  - wait: until 15:00
  - >-
    She matches the green by eye, on the back of her hand. At three she presses
    the lid on the tin with her heel, and looks up the road for the bus.
  - choice:
    - {You: "I'm sorry for what I said out here.", then: [event: apology]}
    - {You: "Nobody else could have saved it. You're a marvel.", then: [event: praise]}
    - {You: "See you on Friday, then."}
  - first:
    - Bridie: "{apologised ? I dare say you are | Friday, then}. I've been up and down that ladder all day, and now I want to go home."
      if: cross
    - Bridie: "{apologised ? Oh, that's gone with the A | Get along with you}. Go in and chop your onions, and save me a bowl of something."
      if: glad
    - Bridie: "{apologised ? All right. We'll leave it there | We'll see how it dries}. Don't let anybody touch that green. They'll want to, they always do."
  # She meets you afresh on Friday, and so recalls what she best remembers of you.
  - with: nobody
  - wait: 2 days
  - wait: until 09:00
  - goto: friday

  friday:
  - >-
    By Friday somebody has put a note through your door, asking for two bars of
    the unscented. The ladder gets off the bus, and then Bridie.
  - with: Bridie
  - first:
    - Bridie: The man at the paper shop has offered to lend me a dictionary. I haven't forgotten who I owe that to.
      if: sore
    - Bridie: I've been telling everyone about the soap. I do both voices. You come out of it quite well, on the whole.
      if: fond
    - Bridie: Good morning. The green has dried, and there's only one thumb mark in it, which is low for this street.
  - wait: 40 minutes
  - >-
    The U takes forty minutes. You stand at the foot of the ladder with a tea
    towel, in case of drips. There are none. She leaves the top of it very wide open.
  - choice:
    - {You: "I think that's even better than the H.", then: [event: praise]}
    - {You: "I'm sorry about Tuesday. I still think about it.", then: [event: apology]}
    - {You: "Are you sure it will be dry in time?", then: [event: nagging]}
  - first:
    - Bridie: It's a U, the same as any other, and it will be dry by morning. Have somebody check the spelling.
      if: cross
    - Bridie: "{apologised ? Don't be. It's the best story I've had in years | It is, isn't it? I practised on the newspaper}. Come across the road and see it properly."
      if: glad
    - Bridie: "{apologised ? Tuesday is under two coats of green | It matches the rest, that's the main thing}. It will be dry by morning, if the rain holds off."

  - wait: 20 minutes
  - She writes out the bill against the side of the ladder. Even her sevens are worth keeping.
  - choice:
    - {You: "Please put the extra day on it.", then: [event: kindness]}
    - {You: "Could you paint my opening hours on the door, too?"}
    - {You: "I hope I'm not paying for the A.", then: [event: nagging]}
  - first:
    - Bridie: Thirteen letters, one extra day and the bus. For anything else, there's a man by the station who does stickers.
      if: sore
    - Bridie: Twelve letters. The U is a present. I'll do the door next week, if you tell me the hours out loud.
      if: fond
    - Bridie: Thirteen letters at the usual price, and we'll split the extra day. Any small jobs, I can fit in next month.
  - choice:
    - {You: "Will you come tomorrow? The first bowl is yours.", then: [event: kindness]}
    - {You: "It's the finest sign in the street.", then: [event: praise]}
    - option: Pay her, and say goodbye
      then:
      - You count the notes into her hand and say goodbye.
  - first:
    - Bridie: "{invited ? I have a lot on tomorrow | That's us square, then}. Here's my bus. Stand clear, please, this ladder swings out."
      if: cross
    - Bridie: "{invited ? I might, you know. I might | I've done worse, I will say}. It's a dentist's next week, and that won't be the same."
      if: glad
    - Bridie: "{invited ? I'll see how I'm placed | It should last you twenty years}. Wash the board every spring, with plain water. No soap."
  - wait: until 12:00
  - goto: saturday

  saturday:
  - with: nobody
  - On Saturday you sell thirty-one bowls, and disappoint two people who came for a gift set.
  - first:
    - if: Bridie.sore
      then:
      - >-
        Bridie does not come. She signs all her boards, very small, in the bottom
        corner. After closing you stand on a chair to look, and the corner is plain green.
      - end: unsigned
        title: A plain corner
    - if: Bridie.fond
      then:
      - >-
        Bridie comes at noon, in a good coat, with her sister. They take the window
        table and have the nettle. Under her bowl, afterwards, you find a bar of soap.
      - end: guest
        title: The window table
    - if: not (Bridie.sore or Bridie.fond)
      then:
      - >-
        About two, Bridie goes by on the top of the bus. She looks at the board, all
        the way along, and then sees you in the window and lifts one hand.
      - end: passing
        title: From the bus
