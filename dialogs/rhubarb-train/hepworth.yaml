# A mood passes and a grudge does not. `who:` reads his mood before he has seen
# you; then `with:` brings him in, and he recalls the worst or best you did.
scenes:
  hepworth:
  - narrate: You hear Hepworth before you see him, carolling among his sheds in the best of tempers. Then he turns round.
    who: Hepworth
    if: befell(insult) and since(insult) > 12 * 60 and mood(pleasant)
    once: true
  - with: Hepworth
  - if: visits(hepworth) > 1
    then:
    - first:
      - Hepworth: Cattle in a lorry. I have slept on it, Garside, I have breakfasted, I am perfectly calm. And I shall have it by heart on my deathbed.
        if: befell(insult) and not forgiven(insult)
        once: true
      - Hepworth: You have apologised, and I have forgiven you. I have forgiven you every night this week, at about three in the morning.
        if: befell(insult) and forgiven(insult)
        once: true
      - call: hepworth_manner
    - call: hepworth_news
  - first:
    - {call: hepworth_office, once: true, if: not remembers(let_slip)}
    - call: hepworth_plot
      if: not (remembers(owned_up) or remembers(let_slip))
      once: true
    - {call: hepworth_speech, once: true, if: not remembers(let_slip)}
    - cycle:
      - He takes out his watch and lays it on the desk between you.
      - He is signing invoices, with a flourish under each.
  - call: hepworth_temper
  - call: hepworth_news
  - call: talk
  - first:
    - if: liking >= 0.3
      then:
      - cycle:
        - Hepworth: I do not say that the basses will be at liberty {when}. I say that they go where I point.
        - Hepworth: You are a considerable improvement on your father. You may quote me.
        - He sees you to the gate himself, bareheaded.
        - Hepworth: Say no more. I may say a little more, but you need not.
    - if: liking >= -0.1
      then:
      - cycle:
        - Hepworth: Lend my singers to a competitor? I should have to think uncommonly well of him first.
        - Hepworth: I shall watch with interest. From a distance, as things stand.
        - He gives you two fingers to shake.
        - Hepworth: The matter is under review.
    - cycle:
      - Hepworth: I shall pray for you, Garside. I shall be specific.
      - Hepworth: You will find the gate where you left it.
      - He rings for someone to show you out. Nobody comes, but the point is made.
      - Hepworth: No, Garside. I can sing it, if that would help.

  hepworth_news:
  - once: each
    first:
    - Hepworth: My wife's roots. And I must learn of it from Mrs Mallinson, with salt and vinegar! I have written to my solicitor.
      if: heard(let_slip)
    - Hepworth: The tongue is a fire, Garside. James, three. I know how you used yours on {target(insult)}. {teller(insult)} has spared me nothing.
      if: heard(insult)
    - Hepworth: A remark of yours concerning my choir has reached me. Behind my back, too, where a man may believe it.
      if: heard(praised_choir)

  hepworth_manner:
  - mood:
      exuberant:
      - cycle:
        - Hepworth: Garside! Enter, enter! You find me in voice!
        - Hepworth is conducting something with a stick of rhubarb, and brings you in on the beat.
        - Hepworth: The prodigal! Somebody kill something!
      else:
      - cycle:
        - Hepworth has gone the colour of his own produce.
        - Hepworth: I wonder that you have the face, Garside. I do wonder.

  hepworth_temper:
  - mood:
      pleasant:
      - cycle:
        - narrate: He has hooked his thumbs in his waistcoat. Just now, you feel, he could forgive almost anything.
          if: not befell(insult)
        - He offers you a throat pastille, from his private tin.
        - Hepworth: I like a talk. People so seldom stay for the whole of one.
        - He rocks on his heels, humming the bass of something triumphant.
      else:
      - cycle:
        - A vein has come out on his forehead. It would be a poor moment to bring him bad news.
        - He does up his waistcoat buttons one by one, like a man loading a gun.
        - Hepworth: I am not shouting, Garside. This is my speaking voice.
        - His watch chain is rising and falling at a great rate.

  hepworth_speech:
  - He is on his feet, addressing the hatstand. It is his speech for winning the cup at the March show. He has revised it every year since 1950.
  - Hepworth: With your father gone I shall very likely get to give it. And I find it will not come out right. It was written to be said with him listening. What does one do with an enemy's chair, Garside?
  - choice:
    - You: Say it to me. I'll sit how he sat.
      then:
      - event: listened
      - You fold your arms and look at the ceiling. It lasts twenty-five minutes, and he breaks down only once, at the part about magnanimity.
    - You: You miss him. You might just say that.
      then:
      - event: levelled
      - Hepworth: Three words? At a public function? It would be thought I was ill.
    - You: I shouldn't learn it yet. I may enter myself.
      then:
      - event: leaned_on
      - recall: the cup
      - Hepworth: Another Garside. They come up like dock.

  hepworth_office:
  - Clement Hepworth has eleven second prizes, framed. He is playing a gramophone record of his own chapel choir, and raises a finger until the Amen.
  - Hepworth: Twenty-two voices, Garside, and every one can pull rhubarb. You have lived in the capital. You have heard things. Your opinion!
  - choice:
    - You: I've heard nothing to touch it at the Albert Hall.
      then:
      - event: flattery
      - Hepworth: It has been said before. But never, I think, by someone who had been.
    - You: The altos are lovely. The tenors are flat.
      then:
      - event: levelled
      - Hepworth: They are! They are flat! Six years I have been telling them, and it takes a Garside!
    - You: I've heard cattle in a lorry keep better time.
      then:
      - event: insult
      - The back of his neck darkens slowly, from the collar up.
      - Hepworth: My late wife founded that choir.
  - Hepworth: To business. You will fail {when}, and I shall buy your shed. I tell you so openly. I tell Mrs Mallinson the same each night, with my haddock.
  - choice:
    - You: You may be right. I mean to try, all the same.
      then:
      - event: levelled
      - Hepworth: Spoken like a Christian. One of the early ones, with the lions.
    - You: Eleven years second. It must be a habit by now.
      then:
      - event: leaned_on
      - recall: the cup
      - Hepworth: It was the colour. It was only ever the colour. I never could think where he got it.
    - You: Who is the lady in the photograph?
      then:
      - event: listened
      - Hepworth: Lilian. She bred a seedling once, that would have... But that is not business. Another day.

  hepworth_plot:
  - He walks you round behind the ninth shed, to a square of bare earth with a low rail round it. It has been weeded.
  - Hepworth: Lilian's seedling. Twelve roots, red to the heart. The night she died I was at the infirmary, in the great frost of 'forty-seven, and I had not covered them. By the thaw there was not a trace.
  - recall: lost seedling
  - Hepworth: It was the one thing she asked me to do.
  - choice:
    - option: Take off your hat and stand there with him
      then:
      - event: listened
      - It is the longest anyone has known him go without speaking. At the end of it he blows his nose, on a perfect G.
    - You: Frost rots a root. It doesn't carry it off.
      then:
      - event: levelled
      - Hepworth: So I have thought, some nights. But then somebody would have had to take them, and who would do such a thing?
    - You: It's fourteen years. You could get a shed on this.
      then:
      - event: leaned_on
      - Hepworth: Yes. Your father had just that way of looking at a piece of ground.

  # The same confession, weighed by the mood he was in before it.
  hepworth_roots:
  - He reads the page twice, moving his lips.
  - mood:
      pleasant:
      - event: owned_up
      - Hepworth: Then they lived. I did not... All this time, over the wall, ten thousand of her. And she beat me, Garside! Eleven years running!
      - He laughs until it turns into the other thing.
      else:
      - event: owned_up
      - event: sprang_it
      - Hepworth: Fourteen years he watched me weed that plot. He used to say good morning. And you bring it to me now, when you want something.
