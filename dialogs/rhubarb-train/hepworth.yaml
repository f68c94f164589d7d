# A mood passes and a grudge does not. `who:` reads his mood before he has seen
# you; then `with:` brings him in, and he recalls the worst or best you did.
define:
  receptive: mood(pleasant) and liking >= 0.08 and not (sore or nettled)
scenes:
  hepworth:
  - narrate: You hear Hepworth before you see him, carolling among his sheds in the best of tempers. Then he turns round.
    who: Hepworth
    if: befell(insult) and since(insult) > 12 * 60 and mood(pleasant)
    once: true
  - with: Hepworth
  - if: visits(hepworth) > 1 or estranged
    then:
    - first:
      - Hepworth: Cattle in a lorry. I have slept on it, Garside, I have breakfasted, I am perfectly calm. And I shall have it by heart on my deathbed.
        if: befell(insult) and not forgiven(insult)
        once: true
      - Hepworth: You have apologised, and I have forgiven you. I have forgiven you every night this week, at about three in the morning.
        if: befell(insult) and forgiven(insult)
        once: true
      - narrate: Hepworth does not ask you to sit. He has put a ledger on the chair, to make sure.
        if: estranged
      - narrate: Hepworth is in good voice, and lowers it when he sees you.
        if: mood(pleasant) and not warm
      - call: hepworth_manner
    - call: hepworth_news
  - first:
    - {call: hepworth_office, once: true, if: not estranged}
    - call: hepworth_plot
      if: not (hepworth_knows or estranged)
      once: true
    - {call: hepworth_speech, once: true, if: not estranged}
    - if: not estranged
      shuffle:
      - He takes out his watch and lays it on the desk between you.
      - He is signing invoices, with a flourish under each.
  - {call: hepworth_temper, if: shows_temper}
  - {call: hepworth_news, if: visits(hepworth) == 1}
  - call: talk
  - narrate: He does not see you go. He has gone round behind the ninth shed, without his hat.
    if: since(owned_up) < 90
  - {leave: hepworth, if: since(owned_up) < 90}
  - best:
    - Hepworth: I shall pray for you, Garside. I shall be specific.
      if: estranged
    - Hepworth: You will find the gate where you left it.
      if: estranged
    - narrate: He gives you two fingers to shake.
      if: cool
    - narrate: He rings for someone to show you out. Nobody comes, but the point is made.
      if: cool
    - Hepworth: You are a considerable improvement on your father. You may quote me.
      if: friendly and trusts
    - narrate: He sees you to the gate himself, bareheaded.
      if: friendly and trusts
    - narrate: He bows, about an inch.
      if: friendly
    - Hepworth: Say no more. I may say a little more, but you need not.
      if: said_yes and friendly

  hepworth_asked:
  - first:
    - if: estranged
      then:
      - cycle:
        - Hepworth: No, Garside. I can sing it, if that would help.
        - Hepworth: Da capo, Garside. No.
      - Hepworth: "{sore ? An apology is customary.}"
    - if: not warm
      then:
      - cycle:
        - Hepworth: Lend my singers to a competitor? I should have to think uncommonly well of him first.
        - Hepworth: I shall watch with interest. From a distance, as things stand.
    - if: not fond
      then:
      - cycle:
        - Hepworth: You improve, Garside. But so does a tenor, and one does not give him the solo.
        - Hepworth: The matter is under review.
    - Hepworth: >-
        {once ? I have nothing against you. But to pull the very sticks that will beat me in March? If there were no contest for the cup, or if I had any reason at all to love that crop. Otherwise, no.
        | The cup or the crop, Garside. I do not vary.}
      if: not terms_met
    - if: true
      then:
      - cycle:
        - Hepworth: I do not say that the basses will be at liberty {when}. I say that they go where I point.
        - Hepworth: You shall have them, Garside, all twenty-two.
      - Hepworth: Nine o'clock, then, with an interval for tea. They are savage without it.

  hepworth_on(topic = ""):
  - first:
    - Hepworth: "{cleared ? I always said that it was not the coke. I said it inwardly. | I burned the same coke that week, and it was excellent. I have not liked to say so. Miss Pask is my only alto.}"
      if: topic == "boiler"
    - Hepworth: The boy plays a guitar there, I understand, on purpose. And he has a true tenor, Garside. It is like seeing a bishop on a bicycle.
      if: topic == "Leeds"
    - Hepworth: Row G, at the Regal. I sat behind them for The Dam Busters. He corrected it throughout, and she let him. I have never known her let anybody.
      if: topic == "Fridays"
    - {call: hepworth_cup, if: topic == "cup"}
    - Hepworth: "{hepworth_knows ? I have read the only page that I shall ever need. | He would shut it when I passed the window. Every February, especially. I assumed that it was his secret for the colour.}"
      if: topic == "book"
    - Hepworth: I have been to the wall twice today, to listen to her growing.
      if: hepworth_knows
    - if: fond
      then:
      - Hepworth: If I could know that one root had lived, I would turn out the whole choir to pull it, and ask nothing. But I should want it from a friend, and on a good day.
      - This {receptive ? seems to be one | is not one}.
    - if: true
      then:
      - Hepworth: That is not a subject for competitors, Garside.
      - call: not_yet(topic)

  hepworth_cup:
  - first:
    - Hepworth: It has been hers eleven years running. I find I can spare it.
      if: hepworth_knows
    - if: confides
      then:
      - Hepworth: I am sixty-four. I should like to hold it once. Withdraw from the March show, Garside, and I have no competitor to refuse. I should have to tell Miss Pask, of course. I could not help it.
      - choice:
        - You: It's yours. I'll write to the committee tonight.
          tags: kind
          then:
          - event: scratched
          - He looks at the mantelpiece, and you see him move the clock along.
        - You: It's Ida's cup as much as mine. Not today.
          then:
          - Hepworth: No. Well. The offer will keep; it has had practice.
          - call: not_yet("cup")
    - if: true
      then:
      - Hepworth: I never think of it. I might say more on a longer acquaintance, but I never think of it.
      - call: not_yet("cup")

  hepworth_news:
  - once: each
    first:
    - Hepworth: My wife's roots. And I must learn of it from Mrs Mallinson, with salt and vinegar! I have written to my solicitor.
      if: heard(let_slip)
    - Hepworth: The tongue is a fire, Garside. James, three. I know how you used yours on {target(insult)}. I have been spared nothing.
      if: heard(insult)
    - Hepworth: A remark of yours concerning my choir has reached me. Behind my back, too, where a man may believe it.
      if: heard(praised_choir) and not estranged
    - Hepworth: I am told that I was beaten eleven times by a forewoman. You might have left me your father, Garside.
      if: heard(praised_ida) and not estranged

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
          if: not warm

  hepworth_temper:
  - first:
    - if: receptive
      then:
      - cycle:
        - narrate: He has hooked his thumbs in his waistcoat. Just now, you feel, he could forgive almost anything.
          if: not befell(insult)
        - narrate: He offers you a throat pastille, from his private tin.
          if: not befell(insult)
        - Hepworth: I like a talk. People so seldom stay for the whole of one.
        - He rocks on his heels, humming the bass of something triumphant.
    - narrate: He {mood(pleasant) ? is civil, and no more | has gone quiet, and smaller}. It is not the moment to bring him anything heavy.
      if: warm or mood(pleasant)
    - shuffle:
      - A vein has come out on his forehead. It would be a poor moment to bring him bad news.
      - He does up his waistcoat buttons one by one, like a man loading a gun.
      - Hepworth: I am not shouting, Garside. This is my speaking voice.
      - His watch chain is rising and falling at a great rate.

  hepworth_speech:
  - Presently he turns and addresses the hatstand. It is his speech for winning the cup at the March show. He has revised it every year since 1950.
  - Hepworth: With your father gone I shall very likely get to give it. And I find it will not come out right. It was written to be said with him listening. What does one do with an enemy's chair, Garside?
  - choice:
    - option: Hear the whole speech (an hour)
      tags: kind
      You: Say it to me. I'll sit how he sat.
      then:
      - wait: 1 hour
      - event: listened
      - You fold your arms and look at the ceiling. It lasts an hour, and he breaks down only once, at the part about magnanimity.
    - You: You miss him. You might just say that.
      then:
      - event: levelled
      - Hepworth: Three words? At a public function? It would be thought I was ill.
    - You: I shouldn't learn it yet. I may enter myself.
      if: not (remembers(scratched) or hepworth_knows)
      then:
      - event: leaned_on
      - recall: the cup
      - Hepworth: Another Garside. They come up like dock.

  hepworth_office:
  - Clement Hepworth has eleven second prizes, framed. He is playing a gramophone record of his own chapel choir, and raises a finger until the Amen.
  - Hepworth: Twenty-two voices, Garside, and every one can pull rhubarb. You have lived in the capital. You have heard things. Your opinion!
  - choice:
    - You: I've heard nothing to touch it at the Albert Hall.
      tags: kind
      then:
      - event: flattery
      - Hepworth: It has been said before. But never, I think, by someone who had been.
    - You: The altos are lovely. The tenors are flat.
      then:
      - event: levelled
      - Hepworth: They are! They are flat! Six years I have been telling them, and it takes a Garside!
    - You: That's my father, second from the left. I know the breathing.
      then:
      - event: listened
      - Hepworth: Half a beat late. I have played it a good deal, lately, to be annoyed by him.
    - You: I've heard cattle in a lorry keep better time.
      then:
      - event: insult
      - The back of his neck darkens slowly, from the collar up.
      - Hepworth: My late wife founded that choir.
      - set: subjects += "cup"
      - He puts the needle back to the beginning, and turns it up until you leave.
      - leave: hepworth
  - Hepworth: To business. You will fail {when}, and I shall buy your shed. I tell you so openly. I tell Mrs Mallinson the same each night, with my haddock.
  - set: subjects += "cup"
  - choice:
    - You: All those seconds. It must have been very hurtful.
      tags: kind
      then:
      - event: soothed
      - Hepworth: I am an alderman, Garside. I am not hurt. I am placed.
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
      - set: subjects += "roots"
      - Hepworth: Lilian. She bred a seedling once, that would have... But that is not business. Another day.

  hepworth_plot:
  - He walks you round behind the ninth shed, to a square of bare earth with a low rail round it. It has been weeded.
  - Hepworth: Lilian's seedling. Twelve roots, red to the heart. The night she died I was at the infirmary, in the great frost of 'forty-seven, and I had not covered them. By the thaw there was not a trace.
  - recall: lost seedling
  - set: subjects += "roots"
  - Hepworth: It was the one thing she asked me to do.
  - choice:
    - You: You mustn't blame yourself. She'd have understood.
      tags: kind
      then:
      - event: soothed
      - Hepworth: You never met her. She would have skinned me. Kindly do not make her insipid.
    - option: Take off your hat and stand there with him (an hour)
      then:
      - wait: 1 hour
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
  - You walk back to the office in single file.

  # The same confession, weighed by who brings it and the mood he was in.
  hepworth_roots:
  - He reads the page twice, moving his lips.
  - if: receptive
    then:
    - event: owned_up
    - Hepworth: Then they lived. I did not... All this time, over the wall, ten thousand of her. And she beat me, Garside! Eleven years running!
    - He laughs until it turns into the other thing.
    else:
    - event: owned_up
    - event: sprang_it
    - Hepworth: Fourteen years he watched me weed that plot. He used to say good morning. And you bring it to me now, when you want something.
