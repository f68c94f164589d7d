# The hub of the gossip. Whatever is said here is an event that only Dot
# witnesses; gossip.yaml carries it to the person it concerns.
scenes:
  dot:
  - with: Dot
  - if: estranged
    then:
    - Dot sees who it is, and stops talking. You can hear the clock.
    - call: dot_news
    else:
    - if: visits(dot_potatoes) > 0
      then:
      - call: dot_manner
      - call: dot_news
  - first:
    - {call: dot_potatoes, once: true, if: not estranged}
    - call: dot_worry
      if: not (remembers(confession) or remembers(told_mother) or remembers(shielded) or estranged)
      once: true
    - {call: dot_letters, once: true, if: not estranged}
    - if: not estranged
      shuffle:
      - She carries on battering. You are welcome to talk to her elbow.
      - She is tearing newspaper into squares, and reading each one.
  - {call: dot_temper, if: shows_temper and (visits(dot) == 1 or visits(dot) == 4 or mood(unpleasant))}
  - {call: dot_news, if: visits(dot) == 1}
  - call: talk
  - {leave: dot, if: 'has(this_visit, "owned up")'}
  - best:
    - Dot: Next, please.
      if: estranged
    - narrate: She charges you for the vinegar.
      if: estranged
    - Dot: Mind the step.
      if: cool
    - narrate: You leave with a hot parcel that you did not order.
      if: friendly
    - narrate: She is still talking when you turn the corner, and you are sorry to miss the end.
      if: friendly
    - narrate: She waves you off with the fish slice, promising nothing.
      if: friendly and not willing and has(this_visit, "answered")
    - Dot: I've looked out my wellingtons, that's all I'm saying, and I never say that's all I'm saying.
      if: said_yes and friendly and not (has(this_visit, "answered") or chosen(wellingtons))
      id: wellingtons

  dot_asked:
  - first:
    - if: estranged
      then:
      - cycle:
        - Dot: I'm frying {when}, thank you.
        - Dot: Still frying.
      - Dot: "{once ? {sore ? Drains can't be left. | Our Denis can please himself, but I've a face to keep, thanks to you.}}"
    - if: not warm
      then:
      - cycle:
        - Dot: Only Thursday's a good night for me, love, I'd not shut for just anybody. Ask me again.
        - Dot: We'll see how the fat goes.
    - if: not fond
      then:
      - cycle:
        - Dot: I'm thinking about it, I am, I keep starting to.
        - Dot: Stop a bit longer next time, I go by who stops.
    - Dot: >-
        {once ? I would, only Thursday's three pound in the till. I'd want it making up. Or a bit of news nobody's had, I'd shut for that. Or my mind setting at rest about our Denis.
        | It's still three pound, love, or some news, or our Denis, I've not gone up.}
      if: not terms_met
    - if: true
      then:
      - cycle:
        - Dot: I'll put a card in the window {when}, they can eat bread for once. Take some scraps.
        - Dot: Stop asking, I've said, haven't I, or did I only tell everybody else?
      - Dot: But I stop for my tea at ten, I don't care if it's the Second Coming.

  dot_on(topic = ""):
  - first:
    - Dot: It's out now, and I've nothing to add, and you'll not hear me say that twice.
      if: topic == "boiler" and remembers(confession)
    - if: topic == "boiler"
      then:
      - Dot: Wet coke, it was, everybody knows that, and our Denis there all night, he was never near Leeds. Who said Leeds?
      - set: subjects += "Leeds"
    - {call: dot_leeds, if: topic == "Leeds"}
    - {call: dot_fridays, if: topic == "Fridays"}
    - Dot: He's had a space dusted for it since 1950. He'd do anything for that cup, would Mr Hepworth, and Ida'd do anything to stop him, so pick your end.
      if: topic == "cup"
    - Dot: "{remembers(let_slip) ? I've not told a soul, hardly. | {stock_book ? You've read it, I can tell by your neck. One peep and I'd shut up shop for you. It'd be all round by morning, mind, I know what I am. | Ida knows what's in it. She'll not tell you till she's passed you fit, and she's never passed me.}}"
      if: topic == "book"
    - Dot: "{remembers(let_slip) or remembers(owned_up) ? All those years, and only a wall between. I had to sit down, and I was frying. | Reddest thing you ever saw. And she lost hers the same winter your dad found his, isn't life funny?}"

  dot_leeds:
  - first:
    - Dot: He'll not be going again in a hurry. I've got his shoes.
      if: remembers(confession)
    - if: confides
      then:
      - Dot: I can add up, love. If it's ever to come out, I'll be the one that takes him, and God help anybody who does it without me. But swear you'll leave it lie, and I'll pull till I drop, for nothing.
      - choice:
        - You: I swear. Nobody will hear it through me.
          tags: kind
          then:
          - event: shielded
          - She blows her nose on the Daily Herald. Down the lane, Mr Wrona's gate is banging in the wind.
        - You: I can't, Dot. There's a man being ruined.
          id: would_not_swear
          then:
          - Dot: I know there is. I give him extra batter. {not remembers(told_mother) ? Well. If you ever have it from his own mouth, bring it to me.}
          - {call: dot_takes_him, if: remembers(told_mother)}
          - {call: not_yet("Leeds"), if: not cleared}
    - if: true
      then:
      - Dot: Leeds? It's a big place, they've trams, or did. I'd have to know you a lot better before I'd anything to say about Leeds.
      - call: not_yet("Leeds")

  dot_fridays:
  - if: holding_word and not cleared
    then:
    - Dot: He's told you something. He has! Give it here, and that's my night's takings paid. He'd know by morning it was you, mind.
    - choice:
      - You: He still buys two tickets. One is for his hat.
        then:
        - event: sold_tadek
        - Dot: His hat! Oh, that's lovely, oh, that'll go round twice.
      - You: It was told me in confidence, Dot.
        tags: kind
        then:
        - Dot: Well, I think that's very selfish.
        - call: not_yet("Fridays")
    else:
    - Dot: "{once ? Nine years, and one choc ice between them.} {remembers(confession) ? I give it a fortnight before they're back. | He's something on his chest about her, and whoever brought me that could name their price.}"
    - {call: not_yet("Fridays"), if: not cleared}

  dot_news:
  - once: each
    first:
    - Dot: A drain, was it? No, I'm not upset, I was upset, I've finished. I've just not forgotten, and nor has anyone I've told.
      if: befell(insult) and not forgiven(insult) and visits(dot) > 1
    - Dot: You told on my lad. Sixteen, and you handed him over like a parcel.
      if: remembers(named_denis)
    - Dot: You walked my lad round to Ida Pask, and I had it from him after, like a customer. I should have been stood there. Me.
      if: remembers(confession) and not marched
    - Dot: I've had our Denis home white as lard over what you called him, so you can think on.
      if: heard(insult) and target(insult) == "Denis"
    - Dot: I've heard what you said to {target(insult)}, I had it {teller(insult) == target(insult) ? from the horse's mouth | from {teller(insult)}} twice over with actions. I said never, not Wilf's bairn. But you did, didn't you?
      if: heard(insult) and target(insult) != "Denis"
    - Dot: I hear you've had your coat off for {target(mucked_in)}, oh yes, it's all round, I've seen to that.
      if: heard(mucked_in) and not estranged

  # She is never out of sorts for a whole night, so her greeting needs no arms.
  dot_manner:
  - cycle:
    - Dot is singing along with the wireless, a little ahead of it.
    - Dot: Here's trouble! Come round, mind the cat, she's not ours.
    - Dot: I was just talking about you, well, I'm always just talking about you.

  dot_temper:
  - mood:
      slightly exuberant, moderately exuberant:
      - shuffle:
        - She has got the fat roaring, and shakes the basket like a tambourine.
        - Dot: Ooh, I do like having somebody new to tell. Everyone else has had it.
        - narrate: She serves two customers through the hatch without turning round or drawing breath.
          if: day != 3
        - She is eating the stock, a sure sign of good spirits.
      pleasant:
      - shuffle:
        - She takes your arm with a floury hand, and does not give it back.
        - Dot: You're a comfort, you are. What would you do about the cat?
        - She gives you the crispy bits, and watches you eat them.
      else:
      - shuffle:
        - She wipes the counter and says nothing. The silence is terrible.
        - She drops a basket into the fat from rather high up.
        - She salts something until it is white.

  dot_letters:
  - She reaches down a pickled-egg jar, empty of eggs and full of envelopes. They are stamped, and addressed to you.
  - Dot: He gave me one to post every Christmas, and every Boxing Day he came and asked for it back. So I took to saying I'd sent it. And then I daren't. I've not read them, only the top one, with the kettle.
  - choice:
    - option: Have her read them to you (an hour)
      tags: kind
      You: Will you read me one? I don't think I can.
      then:
      - wait: 1 hour
      - event: listened
      - She reads you all eleven. Each says that the crop is fair, and the gutter has gone again, and your room is being used for seed trays but they could be moved.
    - You: He thought I never answered. You did that, Dot.
      id: blamed_dot
      then:
      - event: blunt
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
    - option: Find a knife and start on the potatoes (an hour)
      tags: kind
      then:
      - wait: 1 hour
      - event: mucked_in
      - In half a bucket you learn of two engagements, a goitre and what really happened to the Co-op horse.
    - You: You haven't aged a day, Mrs Mallinson.
      then:
      - event: flattery
      - Dot: It's the fat, it gets in the pores. Go on, say it again, I'd the tap running.
    - You: Then you'd better tell me what they're saying about me.
      then:
      - event: levelled
      - Dot: Too thin, too late and too London, but I said, wait till you've seen the ears, it's Wilf all over.
    - You: Every village needs a drain, I suppose.
      then:
      - event: insult
      - Her mouth stays open, but for once nothing is using it. You see yourself out.
      - leave: dot
  - Dot: Well. They'll all ask what you had to say for yourself. What shall I tell them? It'll go to both sides of that wall, mind, and what suits one never suits the other.
  - choice:
    - You: That the shed was always Ida's doing, more than Dad's.
      tags: kind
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
  - She bolts the shop door, and looks to see that the lane is empty.
  - recall: off his food
  - set: subjects += "Leeds"
  - Dot: It's our Denis. He's not eaten since your dad was took bad, he's put his guitar under the bed. And I found a Leeds bus ticket in his trousers, for that same night, and he was at the boiler that night. Wasn't he?
  - choice:
    - option: Sit down on the potato sack and let her talk (an hour)
      tags: kind
      then:
      - wait: 1 hour
      - event: listened
      - It goes by way of his father, his chest and his school reports. She never gets back to the ticket.
    - You: I'm sure it's nothing. Boys go off their food.
      then:
      - event: fobbed_off
      - Dot: That's what I'd say, if it was somebody else's and I wanted to get away.
    - You: If he left that boiler, I shall have to know.
      if: not you_know
      then:
      - event: leaned_on
      - Dot: I never said he left it. I never said ticket. It might have been a raffle.
  - She unbolts the door.

  dot_boiler:
  - event: told_mother
  - if: trusts and not remembers(shielded) and (chosen(would_not_swear) or early)
    then:
    - call: dot_takes_him
    else:
    - Dot: He's sixteen. They'd be calling him it at sixty. Mr Wrona can sell coke anywhere, but our Denis has only got here. You'll say nothing, do you hear?
    - narrate: She does not sound sure. A friend who raised Leeds with her might get a different answer.
      if: not remembers(shielded)

  dot_takes_him:
  - Dot: I knew. I've known a month and talked over it. And that poor man with his yard full. No, I'll walk him round to Ida myself, now, in his muck.
  - call: denis_owns_up
  - {event: fetched_mother, with: Denis}
  - He looks at you once, on the way back. He had asked you for one thing. Then Dot takes him in, and the blind comes down.
  - leave: talk

  dot_roots:
  - set: this_visit += "book"
  - She wipes both hands down her overall, and holds them out. Ida and Hepworth would both have it within the day, and not from you.
  - choice:
    - option: Let her read it
      then:
      - event: let_slip
      - Dot: Lilian Hepworth's! Never! Oh, the poor man, oh, it's the best thing I ever heard. I shan't tell a soul.
    - option: Put it back in your pocket
      tags: kind
      then:
      - Dot: Well, that's just cruelty to animals.
