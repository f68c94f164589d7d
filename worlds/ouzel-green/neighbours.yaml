# Each neighbour opens with any grievance, then with one piece of news or a
# greeting. A favour is 0 until asked, 1 while it is in hand and 3 when paid;
# 2 means that you have an answer to bring back.
vars:
  ida_favour: 0
  hepworth_favour: 0
  dot_favour: 0
  denis_favour: 0
  tadek_favour: 0
  # How many faints each has had their say about.
  ida_faints: 0
  hepworth_faints: 0
  dot_faints: 0
  denis_faints: 0
  tadek_faints: 0
  next_bandage: 0

scenes:
  ida:
  - call: size_up
  - {goto: no_talk, if: not can_talk}
  - shuffle:
    - {say: "You struck me. Thirty-one years, and I've never been so much as jostled.", if: grievance == "struck"}
    - {say: "You hit me. I shan't keep mentioning it. Just whenever I see you.", if: grievance == "struck"}
    - {say: "You struck me, and you've apologised. I've entered both.", if: grievance == "mending"}
    - {say: "{teller(attack)} tells me you hit {target(attack)}. I said you'd not been brought up to it.", if: grievance == "heard"}
    - {say: "I've had it from {teller(attack)} about you and {target(attack)}. Your father managed on sulking.", if: grievance == "heard"}
    - {say: "I saw you hit {target(attack)}. If you've strength to spare, there's muck wants shifting.", if: grievance == "saw"}
    - {say: "I saw what you did to {target(attack)}. I'd not treat a slug so, and I do treat slugs.", if: grievance == "saw"}
  - call: ida_news
  - call: bygones
  - repeat:
    - call: size_up
    - choice:
      - You: I'm sorry, Ida. There's no excuse.
        if: owes_apology
        then: [call: apologise, say: No. That's one thing we agree on.]
      - option: Make yourself useful for a minute
        if: fresh_ears and not owes_apology
        then:
        - call: be_pleasant
        - shuffle:
          - You hold the other end of some string. She finds no fault with it, and she does look.
          - say: You've done that nearly right.
          - You carry her bucket. She walks beside it, in case.
      - You: Tell me again what I'm after.
        then: [call: ida_goal]
      - You: Who chalked BACK FRIDAY on that tub?
        if: deepest >= 3 and not knows_why and not shuns
        then: [call: ida_confides]
      - You: Can you patch me up?
        if: health < max_health and not shuns
        then: [call: ida_patches]
      - You: Is there anything you need?
        if: ida_favour == 0 and not shuns
        then:
        - set: ida_favour = 1
        - say: Three of liquorice. It's for my chest. If I buy it myself, it's all round the village that I enjoy things.
      - option: Slip her three of liquorice (you have {liquorice})
        if: ida_favour == 1 and not shuns
        then: [call: ida_reward]
      - You: Come with me?
        if: not with_you
        then:
        - call: ask_along
        - first:
          - {say: I'll fetch the big trowel., if: reply == "yes"}
          - {say: In working hours? Ask me when I've done., if: reply == "busy"}
          - {say: "I followed one Garside about. I'd want to be downright fond, to do it twice.", if: reply == "no"}
      - {option: Give an order, if: with_you, then: [call: orders]}
      - You: You can go home now.
        if: with_you
        then: [call: send_home, say: I know I can., leave: ida]
      - option: Goodbye
        then: [leave: ida]

  ida_goal:
  - say: Down the steps behind the shed. On each level, find a token and take it to the Knocker, and that opens the way down.
  - say: On level six there's the Old Crown, the first rhubarb root in this valley. Something's sat in front of it. Make friends if you can, and take pie.
  - say: And come up now and then. It'll all stop as you left it, and not much mends down there.

  ida_confides:
  - if: liking < 0.15
    then:
    - say: That's your father's business. I'll tell it when I know you better.
    else:
    - set: knows_why = true
    - say: I tell it that he stopped at four. He got right to the bottom, and promised something there he'd be back Friday. On the Thursday you went down with scarlet fever.
    - say: He told God he'd never go under again if you were let off. And you were, so he put a mangle on it. You can tell it that, if it's still waiting.

  ida_news:
  - first:
    - if: crowned
      once: true
      then:
      - Ida turns the Old Crown over, and thumbs the soil from one red bud. It takes her some time to find her voice, and it is in the usual place.
      - say: It wants dividing. He'd have been that proud he'd have said nothing for a week.
    - if: visits(ida_goal) == 0
      then:
      - say: So you've found them. Your father kept a mangle on that trapdoor.
      - call: ida_goal
    - if: faints > ida_faints
      then:
      - set: ida_faints = faints
      - cycle:
        - say: It was me got your boots off. Eat your pie before you drop, not after.
        - say: Again. I've stopped putting the barrow away.
    - if: tadek_favour == 1 and not shuns
      then:
      - set: tadek_favour = 2
      - You give her Tadek's note. She reads it at arm's length, and then much closer.
      - say: Tell him I've seen it. Tell him I didn't follow the ending, and might have to see it again.
    - say: Five. That's one further than Wilf. He'd got his hand on the Knocker, and he heard you crying for your tea, and came up.
      if: deepest >= 5 and not knows_why
      once: true
    - say: If you see W.G. chalked on a prop, that's him. 1934. I held the rope, and I've not been thanked yet.
      if: deepest >= 3 and deepest < 5
      once: true
    - say: You've been down, then. I wasn't listening at the steps. I was weeding them.
      if: deepest >= 1 and deepest < 3
      once: true
    - if: with_you
      then:
      - shuffle:
        - {say: "Whoever had these workings never swept them.", if: depth > 0}
        - {say: "I don't care for the drainage.", if: depth > 0}
        - {say: "Walk properly. Folk'll think I'm with you.", if: depth == 0}
    - {say: "You're bleeding. Not on the seedlings.", if: health < max_health / 2}
    - {call: ida_manner, if: grievance == "none"}

  ida_manner:
  - shuffle:
    - {say: "Talk while I hoe. It'll not wait, and you will.", if: doing(farming)}
    - {say: "I'm not tired. I'm resting my eyes from people.", if: is(tired)}
    - {say: "It's only rain. You're not sugar.", if: weather(rain) or weather(storm)}
    - {say: "There's tea in the can. I made too much, on purpose.", if: liking >= 0.3}
    - {narrate: "Ida very nearly looks pleased, and blames the light.", if: mood(pleasant)}
    - {narrate: Ida looks you over for greenfly., if: mood(unpleasant)}
    - say: Well?

  ida_patches:
  - if: depth > 0 and minutes < next_bandage
    then:
    - say: I've used all the rag I can decently spare. Give it an hour or two.
    else:
    - set: health = max_health
    - set: next_bandage = minutes + 120
    - shuffle:
      - say: This'll sting. There. That's how you know it's not foreign.
      - She does you up with iodine and raffia, like a graft. You are as good as new.
      - say: Hold still. I've had marrows make less fuss. You'll do.

  ida_reward:
  - if: liquorice < 3
    then:
    - say: I said three. It's a bad chest.
    else:
    - set: liquorice -= 3
    - set: ida_favour = 3
    - set: max_health += 3
    - set: health += 3
    - event: good_turn
    - say: You never saw this. Here, it's your father's pit helmet. I've only been keeping onions in it.
    - It fits. Your health can now reach {max_health}.

  hepworth:
  - call: size_up
  - {goto: no_talk, if: not can_talk}
  - shuffle:
    - {say: "You struck me, Garside. I have another cheek, and you are not getting it.", if: grievance == "struck"}
    - {say: "Struck, in my own parish! And I had not finished speaking.", if: grievance == "struck"}
    - {say: "You struck me, and I have pardoned you. The jaw is taking longer.", if: grievance == "mending"}
    - {say: "I learn from {teller(attack)} that you have smitten {target(attack)}. I have changed Sunday's hymn accordingly.", if: grievance == "heard"}
    - {say: "You and {target(attack)}, Garside! Blows! I made {teller(attack)} go through it twice.", if: grievance == "heard"}
    - {say: "I saw you strike {target(attack)}. With these eyes, Garside, which are a magistrate's.", if: grievance == "saw"}
    - {say: "I witnessed your assault upon {target(attack)}. I have been asked to give a talk on it.", if: grievance == "saw"}
  - call: hepworth_news
  - call: bygones
  - repeat:
    - call: size_up
    - choice:
      - You: I behaved very badly, Mr Hepworth.
        if: owes_apology
        then: [call: apologise, say: You did. I shall go some way to meet you. About a third.]
      - You: How is the choir coming on?
        if: fresh_ears and not owes_apology
        then:
        - call: be_pleasant
        - shuffle:
          - say: We finished together on Tuesday. There was a hush.
          - say: I have moved the tenors nearer the door. It is a hint, but they are enjoying the air.
          - He gives you the Hallelujah Chorus, all four parts, and feels the better for it.
      - You: What do you advise, down there?
        then:
        - cycle:
          - say: Temper first, Garside, and then character. One cannot charm a thing while it is spitting.
          - say: A loud creature in a rage must be looked in the eye. A quiet one wants only room.
          - say: Whistle, to any creature of a bold and sociable turn. I should respond to it myself.
          - say: But not to the shy ones. There one keeps still and extends a hand. I am told it can be done.
          - say: Study your audience first! The wrong overture is worse than none. I once gave Stainer to the Rotary Club.
      - You: Can I do anything for you?
        if: hepworth_favour == 0 and not shuns
        then:
        - set: hepworth_favour = 1
        - say: Something on the third level has been knocking through my rests for years. Go and get me its note.
      - You: About that note on the third level.
        if: hepworth_favour == 1 and not shuns
        then: [call: hepworth_reward]
      - You: Come with me?
        if: not with_you
        then:
        - call: ask_along
        - first:
          - {say: "Orpheus went, and he was only a tenor. Lead on!", if: reply == "yes"}
          - {say: "In mid-rehearsal? Apply after five.", if: reply == "busy"}
          - {say: "An alderman does not go down a hole with an acquaintance. Cultivate me.", if: reply == "no"}
      - {option: Give an order, if: with_you, then: [call: orders]}
      - You: You can go home now.
        if: with_you
        then: [call: send_home, say: I withdraw. It will be minuted as my own idea., leave: hepworth]
      - option: Goodbye
        then: [leave: hepworth]

  hepworth_news:
  - first:
    - if: crowned
      once: true
      then:
      - Hepworth takes off his hat to the Old Crown.
      - say: Then yours and mine are the one plant, Garside. All those years, I was coming second to a relation.
    - if: faints > hepworth_faints
      then:
      - set: hepworth_faints = faints
      - cycle:
        - say: Risen! And I had the basses half way through something suitable.
        - say: I cannot keep rehearsing your funeral, Garside. They are beginning to peak.
    - say: If it is there, and there should be a small offset... Lilian always believed in it. I laughed at her. I had a very fine laugh.
      if: deepest >= 5
      once: true
    - say: I have consulted the deeds. By now you are under my number four shed, and anything you find is arguably mine.
      if: deepest >= 3 and deepest < 5
      once: true
    - say: The Old Crown is a fable, Garside, for the simple. How far did you get? Was there a smell of rhubarb?
      if: deepest >= 1 and deepest < 3
      once: true
    - if: with_you
      then:
      - shuffle:
        - {say: "What an acoustic! And wasted on toads.", if: depth > 0}
        - {say: "I am not afraid, Garside. That is vibrato.", if: depth > 0}
        - {say: "I am not following you. We are a procession.", if: depth == 0}
    - if: grievance == "none"
      shuffle:
      - {say: "From the letter B! Not you, Garside.", if: doing(playing_music)}
      - {say: "You find me at table. The instrument must be stoked.", if: doing(eating)}
      - {say: "I am faint, Garside. I have had nothing since my last meal.", if: is(hungry)}
      - {say: "Thunder! A little behind the beat.", if: weather(storm)}
      - {say: "My young friend! I was just wanting somebody to listen.", if: liking >= 0.3}
      - {say: "Garside! The mole of the family!", if: mood(pleasant)}
      - {narrate: Hepworth clears his throat. A rook leaves the chapel roof., if: mood(pleasant)}
      - {narrate: Hepworth is humming something with a Day of Wrath in it., if: mood(unpleasant)}
      - say: You may approach.

  hepworth_reward:
  - if: deepest < 3
    then:
    - say: You have not been, Garside. I can tell by your trousers.
    else:
    - set: hepworth_favour = 3
    - set: coins += 10
    - event: good_turn
    - You hum it. He tries it against his fork, and turns pale with joy.
    - say: Flat! It is the Knocker that has been pulling my tenors down! Take ten coins, out of the organ fund.
    - say: And take the old wassail, that was sung to the crowns when I was a boy. From the diaphragm. You may find an audience for it.

  dot:
  - call: size_up
  - {goto: no_talk, if: not can_talk}
  - shuffle:
    - {say: "You hit me! Me! I've shown everybody, and it's not somewhere I'd usually show.", if: grievance == "struck"}
    - {say: "Don't you Dot me, you hit me, I've had a haddock on it all night.", if: grievance == "struck"}
    - {say: "You hit me, but you've said sorry, and I do put that in when I tell it.", if: grievance == "mending"}
    - {say: "You hit {target(attack)}! I'd to get it from {teller(attack)}, second hand, me, I didn't know where to put myself.", if: grievance == "heard"}
    - {say: "{teller(attack)} says you went for {target(attack)}, and I said never, and then I said go on.", if: grievance == "heard"}
    - {say: "I saw you clout {target(attack)}, I saw it all, I've been sick about it and I've been all round with it.", if: grievance == "saw"}
    - {say: "Poor {target(attack)}, I was stood right there, I dropped a whole sentence.", if: grievance == "saw"}
  - call: dot_news
  - call: bygones
  - repeat:
    - call: size_up
    - choice:
      - You: I'm sorry, Dot. I'm ashamed of myself.
        if: owes_apology
        then:
        - call: apologise
        - say: So you should be. I'll send it round, but sorry never travels as fast.
      - You: Go on, then. What's the news?
        if: fresh_ears and not owes_apology
        then:
        - call: be_pleasant
        - shuffle:
          - say: Well, I'm not one to talk, but the curate's bought a second deckchair.
          - say: Her at the end house has had a fridge, and nowt to put in it, she just stands there with the door open being lit.
          - say: There isn't any, it's shocking, I've had to start some.
      - You: What should I take down with me?
        then:
        - cycle:
          - say: Pie, love, it puts eight back on you, and mice and ferrets love it, and that big dog, I think of them as regulars.
          - say: Liquorice for toads and ponies and boggarts, and don't give a boggart pie, one sent mine back, with a note.
      - option: Buy pie or liquorice
        if: depth == 0
        then:
        - first:
          - {say: "We've sold out. Those are for show, and so's that, and so am I.", if: shuns}
          - call: sell_food
      - option: Ask for a jug of custard (8 coins; you have {coins})
        if: depth == 0 and deepest >= 3 and not custard and not shuns
        then:
        - if: coins < 8 and liking < 0.5
          then: [say: "It's not the custard, love, it's the jug, I never get them back."]
          else:
          - say: "{liking >= 0.5 ? Put your purse away. | Eight, with the jug.} Who's it for, is it anybody, does he take sugar?"
          - {set: coins -= 8, if: liking < 0.5}
          - set: custard = true
      - You: You look as if you want something.
        if: dot_favour == 0 and not shuns
        then:
        - set: dot_favour = 1
        - say: Our Denis has bought hair oil. Find out who she is, I can't ask, I'm not one to pry.
      - You: Come with me?
        if: not with_you
        then:
        - call: ask_along
        - first:
          - {say: "Ooh, yes, there's nobody down there has heard any of it!", if: reply == "yes"}
          - {say: "I'm meant to be frying, love, somebody might say something. After five.", if: reply == "busy"}
          - {say: "In these shoes? I'd have to be a lot fonder of you, keep calling.", if: reply == "no"}
      - {option: Give an order, if: with_you, then: [call: orders]}
      - You: You can go home now.
        if: with_you
        then: [call: send_home, say: Good. I'm that full of news I daren't bend., leave: dot]
      - option: Goodbye
        then: [leave: dot]

  dot_news:
  - first:
    - say: The Old Crown! I've rung the Express, I've said you were led to it by a dream, you'd best have one ready.
      if: crowned
      once: true
    - {call: dot_reward, if: dot_favour == 2 and not shuns}
    - if: faints > dot_faints
      then:
      - set: dot_faints = faints
      - cycle:
        - say: You're alive! Oh, I am glad, only now I've to go round everybody again.
        - say: Grey as a dishcloth you were, it's going down on an empty stomach, I've said so, widely.
    - say: I've stopped telling it, you know, I get as far as the dog and I come over cold. You will come back up, won't you?
      if: deepest >= 5
      once: true
    - say: Level {deepest}! I've been saying nine, so you'll have to get a move on.
      if: deepest >= 3 and deepest < 5
      once: true
    - say: You've been down, I can smell it, what's it like, have they curtains?
      if: deepest >= 1 and deepest < 3
      once: true
    - if: with_you
      then:
      - shuffle:
        - {say: "I'm not frightened, I'm just holding your coat from the inside.", if: depth > 0}
        - {say: "Fancy, all this under our feet, and never a word to me.", if: depth > 0}
        - {say: "Go by the end house, love, I want her to see me out with somebody.", if: depth == 0}
    - if: grievance == "none"
      shuffle:
      - {say: "It's only port and lemon, love, it's the lemon that does it.", if: is(drunk)}
      - {say: "Mind the counter, it's just been leaned on.", if: doing(shopkeeping)}
      - {say: "Don't go, I'm just finishing somebody off.", if: doing(socializing)}
      - {say: "My feet have gone to bed without me.", if: is(tired)}
      - {say: "Look at you, wet through, you want wringing.", if: weather(rain) or weather(storm)}
      - {say: "Here's my favourite, I tell everybody that, but with you I've noticed it.", if: liking >= 0.3}
      - {say: "There you are, were your ears burning, they should be done by now.", if: mood(pleasant)}
      - {narrate: Dot says hello and nothing else. You wonder whether to fetch a doctor., if: mood(unpleasant)}
      - Dot sees you, and takes a good deep breath.

  dot_reward:
  - say: Well? Who is she?
  - choice:
    - You: Brenda, on the Leeds bus.
      then:
      - say: A uniform! Oh, I shall be so surprised when he tells me. Have two pies.
    - You: He'll tell you himself, if you leave a gap.
      then:
      - say: A gap. Well, I'll try anything. Have two pies, for being no use so nicely.
  - set: dot_favour = 3
  - set: pie += 2
  - event: good_turn

  denis:
  - call: size_up
  - {goto: no_talk, if: not can_talk}
  - shuffle:
    - {say: "You hit me. Was it something I did? Only I've been making a list.", if: grievance == "struck"}
    - {say: "You hit me. I'm not complaining. Mam's doing that.", if: grievance == "struck"}
    - {say: "It's all right, about hitting me. I'm only stood over here for the draught.", if: grievance == "mending"}
    - {say: "{teller(attack)} said you hit {target(attack)}. If I'm next, can it not be the hands?", if: grievance == "heard"}
    - {say: "Is it true you hit {target(attack)}? It was {teller(attack)} said. Don't tell them I said who said.", if: grievance == "heard"}
    - {say: "I saw you hit {target(attack)}. I didn't mean to. I was just facing that way.", if: grievance == "saw"}
    - {say: "I was there when you hit {target(attack)}. I've been having it again at night.", if: grievance == "saw"}
  - call: denis_news
  - call: bygones
  - repeat:
    - call: size_up
    - choice:
      - You: I'm sorry, Denis. It was all my fault.
        if: owes_apology
        then: [call: apologise, say: Was it? Are you sure? I might still flinch a bit.]
      - You: Written anything lately?
        if: fresh_ears and not owes_apology
        then:
        - call: be_pleasant
        - shuffle:
          - say: One about Memphis. I've had to guess. I've given it a gasworks.
          - He taps you out eight bars on his knee, and goes red to the elbows.
          - say: Half a one. Nothing rhymes with anvil.
      - You: Can you do anything with this stick?
        if: depth == 0
        then:
        - first:
          - {say: "I'd rather not make it any harder. Sorry. Not while it's you holding it.", if: shuns}
          - call: sell_might
      - You: Any advice about the creatures?
        then:
        - cycle:
          - say: If one's jumpy, talk low to it. Don't whistle. Mr Hepworth whistles at me.
          - say: If it's proper frightened, it only wants you to go a bit further off. I know I do.
          - say: The shy ones, just keep still with your hand out. They want to come. They're only working up to it.
      - You: Something on your mind?
        if: denis_favour == 0 and not shuns
        then:
        - set: denis_favour = 1
        - say: I've a song that wants to end with a bang. Could you spare a banger? They won't sell me one. They've seen me carry things.
      - option: Give him a banger
        if: denis_favour == 1 and banger > 0 and not shuns
        then:
        - set: banger -= 1
        - set: denis_favour = 3
        - set: liquorice += 4
        - event: good_turn
        - say: Really? Have my liquorice, there's four. It's been making my teeth look wrong for Elvis.
      - You: Come with me?
        if: not with_you
        then:
        - call: ask_along
        - first:
          - {say: "Me? Yes. I'm frightened up here anyway, so it's no extra.", if: reply == "yes"}
          - {say: "I can't leave the fire. I don't, now. After five?", if: reply == "busy"}
          - {say: "I'd have to know you better. I scream, you see. It's quite personal.", if: reply == "no"}
      - {option: Give an order, if: with_you, then: [call: orders]}
      - You: You can go home now.
        if: with_you
        then: [call: send_home, say: Was I all right? Don't say. I'll go., leave: denis]
      - option: Goodbye
        then: [leave: denis]

  denis_news:
  - first:
    - say: I've finished your song. I'm doing it at the Institute, Saturday, with the lights on. Facing them.
      if: crowned
      once: true
    - if: dot_favour == 1 and not shuns
      then:
      - set: dot_favour = 2
      - You mention, in a general way, hair oil.
      - say: Brenda. She's on the Leeds bus. She said "Hold tight" to me. She says it to everybody, but I was the only one on.
    - if: faints > denis_faints
      then:
      - set: denis_faints = faints
      - cycle:
        - say: I had your feet, carrying you home. Sorry about the gatepost.
        - say: You went wrong and you're just going to go again? Can people do that?
    - say: I've two endings for your song. The sad one's better, but don't go by that.
      if: deepest >= 5
      once: true
    - say: I've started a song about you. A verse a level. So if you could do something on the next one that rhymes.
      if: deepest >= 3 and deepest < 5
      once: true
    - say: I used to hear it from the stokehole. Knocking. I thought it was my conscience, so that's good news.
      if: deepest >= 1 and deepest < 3
      once: true
    - if: with_you
      then:
      - shuffle:
        - {say: "Was that you? Say it was you.", if: depth > 0}
        - {say: "It's quite nice, isn't it? Nobody can see you.", if: depth > 0}
        - {say: "Am I too close? I can do further back.", if: depth == 0}
    - if: grievance == "none"
      shuffle:
      - {say: "It's meant to be a poker. It might be a hook now.", if: doing(blacksmithing)}
      - {say: "I've had a shandy. Is the ground always like this?", if: is(drunk)}
      - {say: "Sorry, I was yawning. It wasn't a comment.", if: is(tired)}
      - {say: "Is iron bad, in lightning? Only I'm mostly filings.", if: weather(storm)}
      - {say: "Oh, it's you. I mean that the good way.", if: liking >= 0.3}
      - {narrate: Denis smiles at a spot quite near you., if: mood(pleasant)}
      - {narrate: Denis starts violently and looks for something to own up to., if: mood(unpleasant)}
      - say: Hello. Sorry. Hello.

  tadek:
  - call: size_up
  - {goto: no_talk, if: not can_talk}
  - shuffle:
    - {say: "You hit me. It has been tried by professionals, but from them I expected it.", if: grievance == "struck"}
    - {say: "Ah, the boxer. My ear still receives Hilversum.", if: grievance == "struck"}
    - {say: "You hit me, you are sorry. So, an armistice. I have seen how long those keep.", if: grievance == "mending"}
    - {say: "{teller(attack)} informs me that you have opened hostilities with {target(attack)}. Was there a reason, or is it a real war?", if: grievance == "heard"}
    - {say: "From {teller(attack)} I have a report that you hit {target(attack)}. I hoped it was my English.", if: grievance == "heard"}
    - {say: "I saw you hit {target(attack)}. I came a long way not to see such things.", if: grievance == "saw"}
    - {say: "I was present when you hit {target(attack)}. I have seen it done better, and liked it no more.", if: grievance == "saw"}
  - call: tadek_news
  - call: bygones
  - repeat:
    - call: size_up
    - choice:
      - You: I'm sorry, Tadek. I lost my head.
        if: owes_apology
        then: [call: apologise, say: I note it in the log. The earlier entry is in ink.]
      - option: Keep him company for a bit
        if: fresh_ears and not owes_apology
        then:
        - call: be_pleasant
        - shuffle:
          - You say nothing together. He is very good at it, and brings you on.
          - say: Nobody buys coke in May, so I go down the pit. I wished to meet the manufacturer.
          - He halves a pickled cucumber, and watches you with scientific interest.
      - You: How would a navigator go about it?
        then:
        - cycle:
          - say: First find the Knocker, then the token. Always know the way out before you want it.
          - say: Bronze opens the same door as gold. I knew many who went back for the gold. I have their photographs.
          - say: To a curious animal, or a bored one, show something that shines. This is also how I joined the air force.
          - say: A banger frightens all who see it. It wins nothing, but you may leave during the applause.
      - option: Buy bangers
        if: depth == 0
        then:
        - first:
          - {say: "Explosives, to you? I am a foreigner, not an idiot.", if: shuns}
          - call: sell_bangers
      - You: What's that you keep folding?
        if: tadek_favour == 0 and not shuns
        then:
        - set: tadek_favour = 1
        - say: A note for Miss Pask. It says only what is on at the pictures. It is the ninth draft. You would deliver it?
      - You: Come with me?
        if: not with_you
        then:
        - call: ask_along
        - first:
          - {say: "In the dark, with no map, to fetch a vegetable. Of course.", if: reply == "yes"}
          - {say: "Until five I belong to the nation. Then, gladly.", if: reply == "busy"}
          - {say: "I choose a crew slowly. It is why I am here to be asked.", if: reply == "no"}
      - {option: Give an order, if: with_you, then: [call: orders]}
      - You: You can go home now.
        if: with_you
        then: [call: send_home, say: A large idea. I will begin with my lodgings., leave: tadek]
      - option: Goodbye
        then: [leave: tadek]

  tadek_news:
  - first:
    - say: So, the Old Crown. Somebody dropped it in a strange country, in the dark, and it stayed and had a family. I would like to shake its leaf.
      if: crowned
      once: true
    - if: tadek_favour == 2 and not shuns
      then:
      - set: tadek_favour = 3
      - set: banger += 2
      - event: good_turn
      - You give him Ida's answer. He has you repeat it, as one does with a bearing.
      - say: '"Again." From her this is an opera. Take two bangers, or I shall let them off myself.'
    - if: faints > tadek_faints
      then:
      - set: tadek_faints = faints
      - cycle:
        - say: Any landing from which they carry you to your own bed, we counted.
        - say: Down again? Next time take friends. One person is not a crew.
    - say: You have gone off the edge of my map. I have gummed on another piece. I have not done this for anybody since 1944.
      if: deepest >= 5
      once: true
    - say: From the fourth level, there is a dog. I met him through a gap. I gave him my pie, and we have an understanding.
      if: deepest >= 3 and deepest < 5
      once: true
    - say: I am charting your cellars. They are different each one, and the Coal Board says they are not there. It is like home.
      if: deepest >= 1 and deepest < 3
      once: true
    - if: with_you
      then:
      - shuffle:
        - {say: "No stars. But also nobody is shooting. On balance I like it.", if: depth > 0}
        - {say: "We are eleven degrees off north. I mention it only for company.", if: depth > 0}
        - {say: "Navigator to pilot. This is the village. We have been here before.", if: depth == 0}
    - if: grievance == "none"
      shuffle:
      - {say: "Excuse my hand. Under this it is quite clean.", if: doing(mining)}
      - {say: "I have drunk to absent friends. I have a great many.", if: is(drunk)}
      - {say: "Speak slowly. My English has gone to bed.", if: is(tired)}
      - {say: "Your English rain. It has no ambition, but it is loyal.", if: weather(rain)}
      - {narrate: "Tadek is looking up, checking that the stars are where he left them.", if: hour >= 21 and weather(fair)}
      - {say: "Ah, my pilot. What is the target for today?", if: liking >= 0.3}
      - {say: "The explorer. Still on the surface, I see.", if: mood(pleasant)}
      - {narrate: Tadek nods to you from a long way inside his coat., if: mood(unpleasant)}
      - Tadek lifts one finger from his cap.
