# A secret behind a mood. Denis confesses only when he feels safe, and from then
# on his own memory of confessing is how the story knows that you know.
scenes:
  denis:
  - with: Denis
  - if: estranged
    then:
    - Denis gets the boiler between you and him, and keeps it there.
    - call: denis_news
    else:
    - if: visits(denis_stokehole) > 0 or you_know
      then:
      - call: denis_manner
      - call: denis_news
  - first:
    - {call: denis_stokehole, once: true, if: not (estranged or you_know)}
    - {call: denis_song, once: true, if: not estranged}
    - {call: denis_chalk, once: true, if: not (estranged or cleared)}
    - {narrate: "He gives you the bucket to sit on, and stands.", if: not estranged}
  - {call: denis_temper, if: shows_temper and not (chosen(let_him_sleep) and visits(denis) == 1)}
  - {call: denis_news, if: visits(denis) == 1}
  - call: talk
  - first:
    - call: denis_confesses
      if: visits(denis) > 1 and devoted and mood(pleasant) and not (you_know or estranged)
    - narrate: You leave him sitting on the top step, in the air, like somebody after an operation.
      if: has(this_visit, "owned up")
    - best:
      - narrate: You hear the bolt go across before you are up the steps.
        if: estranged
      - narrate: He says goodbye to your shoes.
        if: cool
      - narrate: Before you are up the steps he is checking the gauge again.
        if: cool
      - narrate: He holds the lamp for you all the way up the steps.
        if: friendly
      - Denis: Can I tell you someth... no. No, it's just, mind your head on the pipe.
        if: friendly and trusts and not you_know
      - Denis: I'll be there. Well, I'm here already.
        if: friendly and said_yes and not has(this_visit, "answered")

  denis_asked:
  - first:
    - Denis: "{sore ? You'd not want anybody gormless. | No. Sorry. No. I told you a thing, and it didn't stop with you.}"
      if: estranged
    - if: not fond
      then:
      - cycle:
        - Denis: I might have a cold. I can feel it sort of coming.
        - Denis: I'd only drop things.
      - Denis: "{warm ? It's not you. I just don't know you much, yet. | I'm no good with people who make me jump.}"
    - Denis: I want to. Only I can't leave the boiler. Not after that night. I might be able to, if I'd told somebody about that night.
      if: not terms_met
    - if: true
      then:
      - cycle:
        - Denis: I'll come {when}. If you want. I mean, if you're sure it's me you want.
      - Denis: "{not cleared ? Only not if Mr Wrona's there. I can't be where he is.}"

  denis_on(topic = ""):
  - first:
    - Denis: "{topic == 'boiler' ? I slept till six, after. I thought I'd died. | They've got another lad now. He's not as good. That's the first nasty thing I've thought for ages.}"
      if: Ida.remembers(confession) and (topic == "boiler" or topic == "Leeds")
    - {call: denis_again(topic), if: you_know and (topic == "boiler" or topic == "Leeds")}
    - if: topic == "boiler" or topic == "Leeds"
      then:
      # Knowing about Leeds gets past a bad mood, but nothing gets past mistrust.
      - if: confides and (mood(pleasant) or topic == "Leeds")
        then:
        - call: denis_confesses
        else:
        - Denis: "{topic == 'Leeds' ? I've never been. I have been. Not then. | It went out, that's all. It was wet.} {warm ? Ask me another day. I nearly could. | I don't know you. Sorry.}"
      - {call: not_yet(topic), if: not cleared}
    - Denis: "{Ida.remembers(confession) ? They can go again now, can't they? That's one thing I've mended. | They've stopped going because of the coke. He waves at me, you know. I go round by the beck so as not to be waved at.}"
      if: topic == "Fridays"
    - Denis: I polish it. Miss Pask does it again after. She breathes on it, when she thinks I've gone.
      if: topic == "cup"
    - Denis: He used to bring it down here to burn. He'd open the firebox and stand a bit, and then he'd say it wanted more coke and go back up.
      if: topic == "book"
    - Denis: Is that the bare bit? Your dad used to look at it over the wall. He'd take his cap off. I thought he was hot.

  denis_again(topic = ""):
  - call: not_yet(topic)
  - Denis: "{cycle ? I keep going through how I'd say it to Miss Pask. | It's the same night, whichever end you start. I've still not said it.} Mam'd never speak to you again, if we went without her."
  - choice:
    - option: Walk him round to Ida now
      then:
      - call: denis_is_asked_to_tell
    - You: There's no hurry, Denis.
      tags: kind
      then:
      - Denis: No. Only there is, for Mr Wrona.

  denis_is_asked_to_tell:
  - if: devoted or (trusts and remembers(had_it_out))
    then:
    - Denis: You'd stand right next to me? All right. Now, though. Before I've thought.
    - call: denis_owns_up
    - {event: went_behind, with: Dot}
    - Across the lane, Dot's curtain has been pulled right back. It is you that she is looking at.
    else:
    - event: pried
    - Denis: I can't. Not yet. I'd have to be surer of you than I am of anything.

  denis_news:
  - once: each
    first:
    - Denis: You told. It's all right. I would've, if I was you. I just thought you weren't going to.
      if: remembers(named_denis)
    - Denis: You told my mam. She had me by the ear all down the lane. I'd have gone, you know, in the end, on my own legs.
      if: marched
    - Denis: I looked it up. Gormless. It's in the dictionary and everything.
      if: befell(insult) and not forgiven(insult) and visits(denis) > 1
    - Denis: Mam says you were horrible to {target(insult) == "Dot" ? her | {target(insult)}}. Is it, do you do everybody? Only I'd rather know when.
      if: heard(insult)

  denis_manner:
  - mood:
      anxious:
      - cycle:
        - Denis: It's not gone out! It's not. Sorry. I thought you were going to say it had.
        - Denis has bitten his nails until there is nothing left to get dirty.
        - Denis drops the shovel, and apologises to it.
      else:
      - cycle:
        - Denis: I hoped it'd be you. Is this enough coke? I'll do it however you say.
        - Denis has swept the stokehole, and watches to see if you notice.
        - Denis is up off his bucket like a dog that has heard the gate.

  denis_temper:
  - mood:
      dependent:
      - shuffle:
        - He has edged round until he is standing at your elbow, like a calf at a gate.
        - He almost smiles, and looks to see if that was allowed.
        - Denis: You can stop a bit, if you want. It's warm.
        - He has forgotten to look at the gauge for a whole minute.
      else:
      - shuffle:
        - narrate: His eyes keep going to the steps. He will tell nobody anything in this state.
          if: not you_know
        - He rattles the damper, which does not need it.
        - He has pulled his sleeves down over his hands.
        - The chalk snaps in his fingers, and he jumps.

  denis_chalk:
  - You see that he has run out of wall. The numbers go up over the lintel now, and he climbs on the bucket to start on the ceiling.
  - Denis: If I miss one, something'll happen. I know it won't. But it will.
  - choice:
    - option: Hold the bucket steady
      then:
      - event: mucked_in
      - Denis: Fifty-five. Thanks. Mam just says to stop it.
    - option: Sit out the next few with him (an hour)
      tags: kind
      You: Miss the next one. I'll be here, and we'll see.
      then:
      - wait: 1 hour
      - event: listened
      - You watch the alarm clock together. One reading goes by, and then five more. A coal settles, and a long way overhead a bud splits, and that is all.
    - option: Take a wet sack to the wall, for his own good
      then:
      - event: leaned_on
      - Three weeks come off in three wipes. He makes a small noise, and when you look round he has started again in the corner.

  denis_stokehole:
  - Six steps down, Denis Mallinson, sixteen, is watching the boiler as if it might make a run for it. He has chalked the temperature on the wall every ten minutes for three weeks.
  - Denis: It's fifty-five. It's meant to be. Sorry. Sorry about your dad. Sorry, I'll move.
  - He moves, and a full bucket of ash goes over your shoes.
  - choice:
    - You: Were you born gormless, or did you have lessons?
      then:
      - event: insult
      - Denis: Born, I think.
      - He starts picking the ash off your shoes with his fingers, and it is that which drives you up the steps.
      - leave: denis
    - option: Get down and help him scrape it up
      tags: kind
      then:
      - event: mucked_in
      - Denis: Your dad did that. Got down. He'd swear, but he'd get down.
    - You: They were terrible shoes. What's the chalk for?
      then:
      - event: listened
      - Denis: So there's proof. That it didn't. Nobody's asked, they just lean on it.
    - You: Finest stoker in the West Riding, I'm told.
      then:
      - event: flattery
      - Denis: Don't. Please don't say that.
  - Denis: It was wet coke, that night, when it went out. They'll have told you. Or they will.
    if: not has(subjects, "boiler") and not remembers(confession)
  - "{day < 3 ? The coke in the bunker is | At the back of the bunker are the last crumbs of} the same load they were burning in January. You pick up a piece. It is dry as a biscuit."
  - set: subjects += "boiler"
  - choice:
    - You: Wet, was it? Look at me, Denis.
      if: not remembers(confession)
      then:
      - event: leaned_on
      - Denis: It's dried. It dries. It's warm in here, it's fifty-five.
    - option: Watch the boiler while he sleeps (an hour)
      tags: kind
      You: When did you last sleep? Go on. I'll watch it a while.
      id: let_him_sleep
      then:
      - He is gone at once, sitting up, with the chalk in his hand. You do the next six numbers for him.
      - wait: 1 hour
      - event: listened
      - He wakes with a shout, reads your six numbers twice, and breathes out.
    - option: Put it back and say nothing
      then:
      - He watches it all the way down.

  denis_song:
  - He has been writing on the back of a coke docket, and is too slow in hiding it.
  - Denis: It's not anything. It's a song. I was in a group, nearly, in Leeds. I've packed it in.
  - set: subjects += "Leeds"
  - choice:
    - option: Hear it, and the others (an hour)
      tags: kind
      You: Go on, then. There's only me and the rhubarb.
      then:
      - wait: 1 hour
      - event: listened
      - He sings it to the boiler, beating time on the shovel. It is about a train, and Alabama. It is, to your alarm, good. There are fourteen more.
    - You: Not on my time, you don't. Watch the fire.
      then:
      - event: leaned_on
      - He opens the firebox and puts the song in.
    - You: I left to be a painter. I work for the Gas Board.
      then:
      - event: levelled
      - Denis: But you went, though. You got on the train and it went.

  denis_confesses:
  - Denis (all in a rush): Wait. It wasn't wet. The coke. There was an audition, and I banked the fire, and I missed the last bus. When I got back he was down here in his shirt, blue. He never told on me.
  - Denis: Then Miss Pask asked, and it just came out. Wet coke. Don't tell Mam, I'd never forgive you. And she'd never forgive you if Miss Pask got it first.
  - event: confession
  - set: subjects += ["boiler", "Leeds"]
  - choice:
    - You: He kept it to himself. So shall I.
      tags: kind
      then:
      - event: promised
      - He cries like someone being sick, and then he checks the gauge. It will be on his mind as much as ever. Across the village, a man is not selling any coke.
    - You: Ida has to hear it, and from you. I'll stand next to you.
      then:
      - call: denis_is_asked_to_tell
    - You: You killed my father for a skiffle group.
      then:
      - feel: remorse 0.6
      - event: had_it_out
      - Denis: Yes.
      - He seems almost glad to have it said properly. He stands up straighter, like someone who could say it again.

  denis_owns_up:
  - {set: this_visit += "owned up", if: hour > 6}
  - {tell: confession to Ida, who: Denis}
  - {tell: confession to Dot, who: Denis}
  - {tell: confession to Tadek, who: Denis}
  - {feel: relief 0.9, who: Denis}
  - wait: 20 minutes
  - It takes him four goes. Ida hears him out{hour < 6 ? , in her curlers}, tells him to wipe his nose, and then stands a long while looking down the lane towards the coke yard.
