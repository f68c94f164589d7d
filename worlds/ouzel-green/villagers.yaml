# One scene for every generated villager. A shuffle is shared by them all, so
# going from door to door brings round every rumour before any is repeated.
vars: {villager_topics: 0, villager_rumours: 0}
scenes:
  villager:
  - call: size_up
  - {goto: no_talk, if: not can_talk}
  - first:
    - {call: villager_grievance, if: grievance != "none"}
    - {call: villager_following, if: with_you}
    - {call: villager_state, if: is(drunk) or is(sick) or is(hurt) or is(tired) or is(hungry)}
    - call: villager_greeting
  - call: bygones
  - set: villager_topics = 0
  - set: villager_rumours = 0
  - repeat:
    - call: size_up
    - choice:
      - You: I'm sorry. I shouldn't have raised my hand.
        if: owes_apology
        then:
        - call: apologise
        - shuffle:
          - say: Sorry's a start. It's not a poultice.
          - say: Well, it's said. I'll see how it wears.
          - say: I'll put it on the slate. It'll not clear it.
      - option: Pass the time of day
        if: fresh_ears and not owes_apology
        then: [call: be_pleasant, call: villager_small_talk]
      - You: How's work?
        if: villager_topics == 0
        then:
        - set: villager_topics = 1
        - {call: villager_rebuff, if: shuns}
        - {set: villager_topics = 2, if: shuns}
        - {call: villager_job, if: not shuns}
      - You: And what do you do with yourself otherwise?
        if: villager_topics == 1
        then:
        - set: villager_topics = 2
        - call: villager_habits
        - if: not befell(took_interest) or since(took_interest) >= 24 * 60
          then: [forget: took_interest, event: took_interest]
      - You: What do they say about the old workings?
        if: villager_rumours == 0
        then:
        - set: villager_rumours = 2
        - {call: villager_rebuff, if: shuns}
        - {set: villager_rumours = 1, if: not shuns}
        - {call: villager_rumour, if: not shuns}
      - You: What else do they say?
        if: villager_rumours == 1
        then: [set: villager_rumours = 2, call: villager_rumour]
      - option: Buy pie or liquorice
        if: (job(shopkeeper) or doing(shopkeeping)) and depth == 0
        then: [first: [{call: villager_no_sale, if: shuns}, call: sell_food]]
      - option: Buy bangers
        if: (job(miner) or doing(mining)) and depth == 0
        then: [first: [{call: villager_no_sale, if: shuns}, call: sell_bangers]]
      - You: Can you do anything with this stick?
        if: (job(blacksmith) or doing(blacksmithing)) and depth == 0
        then: [first: [{call: villager_no_sale, if: shuns}, call: sell_might]]
      - You: Come with me?
        if: not with_you
        then: [call: ask_along, call: villager_reply]
      - {option: Give an order, if: with_you, then: [call: orders]}
      - You: You can go home now.
        if: with_you
        then:
        - call: send_home
        - shuffle:
          - say: Right. I'll tell it as if I went first.
          - say: Just as well. I left a pan on.
        - leave: villager
      - option: Goodbye
        then: [leave: villager]

  villager_grievance:
  - first:
    - if: grievance == "struck"
      then:
      - shuffle:
        - say: You hit me. I've a bruise the shape of Lancashire, to make it worse.
        - say: Come to hit me again, or just to see how it's coming on?
        - say: You hit me, Garside. I've been through it several times, and it's always you.
    - if: grievance == "mending"
      then:
      - shuffle:
        - say: You hit me and you've said sorry. I can still feel one of them.
        - say: It's gone yellow, where you hit me. We'll say no more. Yellow, mind.
    - if: grievance == "heard"
      then:
      - shuffle:
        - say: "{teller(attack)} says you hit {target(attack)}. I said it'd be London that did it."
        - say: I hear you went for {target(attack)}. I had it from {teller(attack)}, so I've halved it, and it's still bad.
        - say: Is it right, what {teller(attack)} tells me? You and {target(attack)}? Stop where I can see your hands.
    - shuffle:
      - say: I saw you hit {target(attack)}. I'd a very good view.
      - say: I was there when you went for {target(attack)}. I keep seeing it when I shut my eyes.
      - say: I saw what you did to {target(attack)}. Your dad only ever hit nails.

  villager_following:
  - shuffle:
    - {say: Lead on. I've nothing in the oven., if: depth == 0}
    - {say: "Are we going down, or just showing me off?", if: depth == 0}
    - {say: Something dripped on me. I'm calling it water., if: depth > 0}
    - {say: I'm right behind you. I've given it some thought., if: depth > 0}
    - {say: We must be under Wakefield by now. It's an improvement., if: depth > 2}

  villager_state:
  - shuffle:
    - {say: "Garside! I've always liked you. Both of you.", if: is(drunk)}
    - {say: I've only had the one. They kept filling it., if: is(drunk)}
    - {say: Don't come close. It's on my chest and looking to move., if: is(sick)}
    - {say: You should see the other feller. Not a mark on him., if: is(hurt)}
    - {say: "If my eyes shut, keep going. It's not you.", if: is(tired)}
    - {say: I'm that tired I've just said good day to a pump., if: is(tired)}
    - {say: Be quick. My stomach thinks I've emigrated., if: is(hungry)}
    - {say: Is that pie I can smell on you?, if: is(hungry)}

  villager_greeting:
  - shuffle:
    - {narrate: "{name} is untangling a line, and has been since Tuesday.", if: doing(fishing)}
    - {narrate: "{name} straightens up from the rhubarb, in instalments.", if: doing(farming)}
    - {narrate: "{name} leaves the axe in the log, to keep the place.", if: doing(woodcutting)}
    - {narrate: "{name} finishes hitting something, and looks round for more.", if: doing(blacksmithing)}
    - {narrate: "{name} is two eyes and a quantity of coal.", if: doing(mining)}
    - {say: "Hush. Oh, well. It's gone now.", if: doing(hunting)}
    - {narrate: "{name} lowers the cornet and empties it, near your shoe.", if: doing(playing_music)}
    - {narrate: "{name} takes a thumb off the scales to wave.", if: doing(shopkeeping)}
    - {narrate: "{name} points a fork at you, to show that you are next.", if: doing(eating)}
    - {say: You've caught me between halves., if: doing(drinking)}
    - {say: "We weren't talking about you. We'd finished.", if: doing(socializing)}
    - {narrate: "{name} is doing nothing, and making a proper job of it.", if: doing(idling)}
    - {say: I'm just walking as far as turning round., if: doing(wandering)}
    - {say: Hold my coat. I'm in the middle of a discussion., if: doing(fighting)}
    - {say: "It's never you that fetched up the Old Crown! Can I touch your sleeve?", if: crowned}
    - {say: Up and about? Last I heard you were in a barrow., if: faints > 0}
  - first:
    - {say: And here's me was having a nice day., if: liking <= -0.2}
    - if: liking >= 0.3
      then:
      - shuffle:
        - say: I'm glad it's you. Don't let it go further.
        - say: Now then, friend. I was hoping you'd be along.
    - call: villager_mood

  villager_mood:
  - mood:
      exuberant:
      - shuffle:
        - say: Now then, Garside! Isn't it all grand?
        - say: I feel that well, I may have to sit down.
        - say: Eh, it's Wilf's bairn! Come here and be looked at.
      dependent:
      - shuffle:
        - say: You'll stop a minute, won't you?
        - say: Oh, good. Somebody to ask.
      relaxed:
      - shuffle:
        - say: How do. No rush, whatever it is.
        - say: Now then. You're looking very nearly local.
        - say: Garside. Pull up a bit of Yorkshire.
      docile:
      - shuffle:
        - say: Am I in your way? I can be somewhere else.
        - say: Hello, love. Whatever you think best.
      hostile:
      - shuffle:
        - say: What? And think before you answer.
        - say: I've one nerve left, and you're stood on it.
      anxious:
      - shuffle:
        - say: What's happened? Is it the chimney?
        - say: Don't creep up like that, from the front.
      disdainful:
      - shuffle:
        - say: Are those what they're wearing in London?
        - say: I can give you a minute. I'll want it back.
      else:
      - shuffle:
        - say: Oh. I thought you might be something.
        - say: Is it still May?

  villager_small_talk:
  - shuffle:
    - {say: "Grand weather. We'll be paying for it till August.", if: weather(fair) and depth == 0}
    - {say: "Not a cloud. I don't know where to look.", if: weather(fair) and depth == 0 and hour < 20}
    - {say: "It's neither one thing nor the other. I like that in a sky.", if: weather(cloud) and depth == 0}
    - {say: "It's only the wet kind of rain. It's the other you want to watch.", if: weather(rain) and depth == 0}
    - {say: "Bit fresh. That was our coalhouse door, going over.", if: weather(storm) and depth == 0}
    - {say: "It's early for conversation, but you've done it nicely.", if: hour < 11}
    - {say: "I like this end of the day. It's too late to start owt.", if: hour >= 18}
    - {say: "Mustn't grumble. I shall, but it's kind of you to ask.", if: mood(unpleasant)}
    - {say: "Middling, thanks. Best I've been for years.", if: mood(pleasant)}
    - You agree about the buses. It is a bond.
    - You ask after the family, and are given them in order of illness.

  villager_rebuff:
  - shuffle:
    - say: Ask somebody who likes you. Take sandwiches.
    - say: I know, and I'm keeping it.
    - say: I'm not speaking to you. This doesn't count.

  villager_no_sale:
  - first:
    - {say: "Not after what you did to {target(attack)}. Try saying sorry.", if: owes_apology and not befell(attack)}
    - shuffle:
      - say: I'm shut. I'll be open again when you've gone.
      - say: Your money's no good here. It's the company it keeps.

  villager_reply:
  - {leave: villager_reply, if: reply == "full"}
  - first:
    - if: reply == "yes"
      then:
      - shuffle:
        - say: Go on, then. If I'm killed, you're telling our mam.
        - say: I thought you'd never ask. I'd hoped, mind.
        - say: All right. You do the talking and I'll do the rest.
    - {say: "I would, for you, but I'm working. Ask me when I've knocked off.", if: reply == "busy"}
    - {say: With you? I'd sooner go with the boggarts., if: shuns or owes_apology}
    - {say: "Nearly. Another natter, or a bit of pie, and I might.", if: liking >= 0.15}
    - shuffle:
      - say: I hardly know you. It's only been since you were born.
      - say: I'd go down a hole for a friend. Work on it.

  # A liking for the trade outweighs a feeling about work at large; failing
  # both, the conscientious like theirs.
  villager_job:
  - first:
    - call: villager_job_liked
      if: >-
        job(fisher) and trait(likes_fishing) or job(farmer) and trait(likes_farming)
        or job(woodcutter) and trait(likes_woodcutting) or job(blacksmith) and trait(likes_blacksmithing)
        or job(miner) and trait(likes_mining) or job(hunter) and trait(likes_hunting)
        or job(musician) and trait(likes_music) or job(shopkeeper) and trait(likes_shopkeeping)
    - call: villager_job_loathed
      if: >-
        job(fisher) and trait(dislikes_fishing) or job(farmer) and trait(dislikes_farming)
        or job(woodcutter) and trait(dislikes_woodcutting) or job(blacksmith) and trait(dislikes_blacksmithing)
        or job(miner) and trait(dislikes_mining) or job(hunter) and trait(dislikes_hunting)
        or job(musician) and trait(dislikes_music) or job(shopkeeper) and trait(dislikes_shopkeeping)
    - {call: villager_job_liked, if: trait(likes_work) or (conscientiousness >= 0 and not trait(dislikes_work))}
    - call: villager_job_loathed

  villager_job_liked:
  - first:
    - {say: "I fish. All day by the water and nobody asking what I'm thinking. Nowt, is the beauty of it.", if: job(fisher)}
    - {say: "I farm. You put muck in and get pudding out. I've never got over it.", if: job(farmer)}
    - {say: "I cut wood. You can see where you've been, with an axe. Not many can say that.", if: job(woodcutter)}
    - {say: "I'm at the forge. Whatever's bothering me of a morning is a gate hinge by dinner.", if: job(blacksmith)}
    - {say: "I'm down the pit. Good mates, and it never rains. I pity them in offices.", if: job(miner)}
    - {say: "I go after rabbits. Some mornings it's that lovely I forget to load.", if: job(hunter)}
    - {say: "I'm cornet in the band. I made a bailiff cry at Whitsun, and got paid for it.", if: job(musician)}
    - {say: "I keep shop. Folk come in, tell me their business, and leave money. I'd do it for half.", if: job(shopkeeper)}
    - say: I'm between jobs, and it's a lovely spot.

  villager_job_loathed:
  - first:
    - {say: "I fish. Below the dye works. I caught a mauve one Monday, and it looked glad to be out.", if: job(fisher)}
    - {say: "I farm. Twenty years bent double for a thing that needs its own weight in sugar.", if: job(farmer)}
    - {say: "I cut wood. It grows back, you know. Nobody told me that at the interview.", if: job(woodcutter)}
    - {say: "I'm at the forge. Four horses left in the parish, and they all lean on me.", if: job(blacksmith)}
    - {say: "I'm down the pit. Dark when I go, dark while I'm there, and then it's Sunday and chapel.", if: job(miner)}
    - {say: "I go after rabbits. I lie in a wet ditch and they stop in, warm. Who's the dumb animal?", if: job(hunter)}
    - {say: "I'm cornet in the band. Forty bars' rest, one note, and a lip like a tyre.", if: job(musician)}
    - {say: "I keep shop. It'd be a nice clean trade if they didn't keep coming in.", if: job(shopkeeper)}
    - say: There isn't any. I've looked, from the window.

  villager_habits:
  - first:
    - shuffle:
      - {say: "I can't sit. I distempered the pantry last night, while the kettle boiled.", if: trait(energetic)}
      - {say: "I've a chair. We're very close.", if: trait(lazy)}
      - {say: "I have my tea, and then a bit of something to get over it.", if: trait(gluttonous)}
      - {say: "I save. This is the same tea leaf I had for the Coronation.", if: trait(frugal)}
      - {say: "I look in at the inn. It's the looking out again I can't manage.", if: trait(alcoholic)}
      - {say: "I signed the pledge at seven. I've to go round the long way, past trifle.", if: trait(teetotal)}
      - {say: "Otherwise? I stop on and do a bit extra. I tried Filey once, and swept it.", if: trait(workaholic)}
      - {say: "I knock off at three. It's a matter of leaving your jacket where it can be seen.", if: trait(shirker)}
      - {say: "I call on folk. I'm not nosy, I just like to be there when it happens.", if: trait(social)}
      - {say: "I keep myself to myself. This is my conversation for May.", if: trait(solitary)}
      - {say: "I can't sleep nights. I could tell you who owns every cough in this village.", if: trait(insomniac)}
      - {say: "I walk about and look behind things. It's mostly nettles, but you never know.", if: trait(curious)}
      - {say: "I stop in. I've been out, and it's much as you'd expect.", if: trait(homebody)}
      - {say: "I go over what folk said, till I see what they meant. Then I go round.", if: trait(neurotic)}
      - {say: "I take things as they come. Our chimney came, in March. I took it.", if: trait(placid)}
    - say: Bed, work, dinner. I've thought of changing the order.

  villager_rumour:
  - shuffle:
    - say: Pit mice are frit of everything but pie. My grandad had one carried his matches.
    - say: Ferrets go off like a pan of milk. Get a pie in first, and you've a friend with teeth.
    - say: It takes a lot to offend a toad. They'll do owt for liquorice, only not quickly.
    - say: There's boggarts from the second level, all spite. Some want their riddle guessed, and some would die sooner.
    - say: From the fourth level there's the padfoot. Black dog, size of a sideboard. Still, a dog's a dog, and a pie's a pie.
    - say: If a beast comes up bold as brass, whistle it a tune. Unless it's riled, then stare it out.
    - say: With a shy creature, keep still and hold your hand out. It's how I got married.
    - say: The curious ones can't resist owt shiny. My uncle led one three miles with a spoon.
    - say: If it's jumpy, speak low. Doesn't matter what. I used to give them the cricket.
    - say: Watch a creature before you try owt, and it'll show you its nature. Guess wrong and you've made it worse.
    - say: Whatever you do down there, the next lot's heard before you get to them. And so have we.
    - say: There's three pit tokens to a level, gold, silver and bronze. Take any to the Knocker and it lets you down.
    - say: Gold tokens fetch nine, silver five, bronze two. The Knocker's not fussy, so it's only greed that gets you bitten.
    - say: A banger puts the wind up everything in sight. Friends and all, so think on.
    - say: Pass out down there and you wake in your own bed, half your money gone and it all to do tomorrow. Like Blackpool.
    - say: Six levels down there's the Old Crown, that all our rhubarb came off. It's never seen daylight, nor custard.
    - say: It's Awd Goggie sits with the Old Crown. He's not bad, only he's been let down.
