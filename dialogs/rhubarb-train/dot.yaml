# The hub of the gossip. Whatever is said here is an event that only Dot
# witnesses; gossip.yaml carries it to the person it concerns.
scenes:
  dot:
  - with: Dot
  - if: visits(dot) > 1
    then:
    - call: dot_manner
    - call: dot_news
  - first:
    - {call: dot_potatoes, once: true}
    - call: dot_worry
      if: not (remembers(confession) or remembers(named_denis) or remembers(told_mother))
      once: true
    - {call: dot_letters, once: true}
    - cycle:
      - She carries on battering. You are welcome to talk to her elbow.
      - She is tearing newspaper into squares, and reading each one.
  - call: dot_temper
  - call: dot_news
  - call: talk
  - first:
    - if: liking >= 0.2
      then:
      - cycle:
        - Dot: I'll put a card in the window {when}, they can eat bread for once. Take some scraps.
        - Dot: I've looked out my wellingtons, that's all I'm saying, and I never say that's all I'm saying.
        - You leave with a hot parcel that you did not order.
        - Dot: Stop asking, I've said, haven't I, or did I only tell everybody else?
    - if: liking >= -0.1
      then:
      - cycle:
        - Dot: Only Thursday's a good night for me, love, I'd not shut for just anybody. Ask me again.
        - Dot: I'm thinking about it, I am, I keep starting to.
        - She waves you off with the fish slice, promising nothing.
        - Dot: We'll see how the fat goes.
    - cycle:
      - Dot: I'm frying {when}, thank you.
      - Dot: Mind the step.
      - She charges you for the vinegar.
      - Dot: Next, please.

  dot_news:
  - once: each
    first:
    - Dot: A drain, was it? No, I'm not upset, I was upset, I've finished. I've just not forgotten, and nor has anyone I've told.
      if: befell(insult) and not forgiven(insult) and visits(dot) > 1
    - Dot: You told on my lad. Sixteen, and you handed him over like a parcel.
      if: remembers(named_denis)
    - Dot: I've had our Denis home white as lard over what you called him, so you can think on.
      if: heard(insult) and target(insult) == "Denis"
    - Dot: I've heard what you said to {target(insult)}, I had it from {teller(insult)} twice over with actions. I said never, not Wilf's bairn. But you did, didn't you?
      if: heard(insult) and target(insult) != "Denis"
    - Dot: I hear you've had your coat off for {target(mucked_in)}, oh yes, it's all round, I've seen to that.
      if: heard(mucked_in)

  # She is never out of sorts for a whole night, so her greeting needs no arms.
  dot_manner:
  - cycle:
    - Dot is singing along with the wireless, a little ahead of it.
    - Dot: Here's trouble! Come round, mind the cat, she's not ours.
    - Dot: I was just talking about you, well, I'm always just talking about you.

  dot_temper:
  - mood:
      slightly exuberant, moderately exuberant:
      - cycle:
        - She has got the fat roaring, and shakes the basket like a tambourine.
        - Dot: Ooh, I do like having somebody new to tell. Everyone else has had it.
        - She serves two customers through the hatch without turning round or drawing breath.
        - She is eating the stock, a sure sign of good spirits.
      pleasant:
      - cycle:
        - She takes your arm with a floury hand, and does not give it back.
        - Dot: You're a comfort, you are. What would you do about the cat?
        - She gives you the crispy bits, and watches you eat them.
      else:
      - cycle:
        - She wipes the counter and says nothing. The silence is terrible.
        - She drops a basket into the fat from rather high up, and salts something until it is white.

  dot_letters:
  - She reaches down a pickled-egg jar, empty of eggs and full of envelopes. They are stamped, and addressed to you.
  - Dot: He gave me one to post every Christmas, and every Boxing Day he came and asked for it back. So I took to saying I'd sent it. And then I daren't. I've not read them, only the top one, with the kettle.
  - choice:
    - You: Will you read me one? I don't think I can.
      then:
      - event: listened
      - It says that the crop is fair, and the gutter has gone again, and your room is being used for seed trays but they could be moved.
    - You: He thought I never answered. You did that, Dot.
      then:
      - event: leaned_on
      - feel: remorse 0.9, distress 0.7
      - Dot: I know I did. The one time in my life I didn't pass something on.
    - You: I wouldn't have answered. You saved me the shame.
      then:
      - event: levelled
      - Dot: Well, that's two of us want smacking. Take the jar, I've others.

  dot_potatoes:
  - Dot: It's never! It is! You stopped our Denis's pram going in the beck, and now look at you, thin as a rake, do they not have dinners in London?
    if: day == 1
  - Dot: At last, I thought I'd to make do with you in a queue! You that stopped our Denis's pram going in the beck. Come here, you're thin as a rake.
    if: day > 1
  - Dot: I get it all in here, you know. Mr Hepworth tells me, and Ida tells him over the wall, and our Denis tells me, or did. And next day I pass it on, it'd only go off.
  - choice:
    - option: Find a knife and start on the potatoes
      then:
      - event: mucked_in
      - In half a bucket you learn of two engagements, a goitre and what really happened to the Co-op horse.
    - You: You haven't aged a day, Mrs Mallinson.
      then:
      - event: flattery
      - Dot: It's the fat, it gets in the pores. Go on, say it again, I'd the tap running.
    - You: Every village needs a drain, I suppose.
      then:
      - event: insult
      - Her mouth stays open, but for once nothing is using it.
  - Dot: Well. They'll all ask what you had to say for yourself. What shall I tell them?
  - choice:
    - You: That the shed was always Ida's doing, more than Dad's.
      then:
      - event: praised_ida
      - Dot: She'll hate that. She'll live on it for a month.
    - You: That I used to lie awake in London missing that choir.
      then:
      - event: praised_choir
      - Dot: Did you? Well, it takes all sorts. He'll have it with his haddock.
    - You: That I'm frightened, and I can't do it on my own.
      then:
      - event: levelled
      - Dot: Oh, love. No, I'll keep that one. I do keep some.

  dot_worry:
  - She turns the sign to CLOSED, and looks to see that the lane is empty.
  - recall: off his food
  - Dot: It's our Denis. He's not eaten since your dad was took bad, he's put his guitar under the bed. And I found a Leeds bus ticket in his trousers, for that same night, and he was at the boiler that night. Wasn't he?
  - choice:
    - option: Sit down on the potato sack and let her talk
      then:
      - event: listened
      - It takes forty minutes, and goes by way of his father, his chest and his school reports. She never gets back to the ticket.
    - You: I'm sure it's nothing. Boys go off their food.
      then:
      - event: fobbed_off
      - Dot: That's what I'd say, if it was somebody else's and I wanted to get away.
    - You: If he left that boiler, I shall have to know.
      then:
      - event: leaned_on
      - Dot: I never said he left it. I never said ticket. It might have been a raffle.

  dot_boiler:
  - event: told_mother
  - if: liking >= 0.3
    then:
    - Dot: I knew. I've known a month and talked over it. And that poor man with his yard full. No, I'll walk him round to Ida myself, now, in his muck.
    - call: denis_owns_up
    else:
    - Dot: He's sixteen. They'd be calling him it at sixty. Mr Wrona can sell coke anywhere, but our Denis has only got here. You'll say nothing, do you hear?
