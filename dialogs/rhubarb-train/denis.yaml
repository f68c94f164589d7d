# A secret behind a mood. Denis confesses only when he feels safe, and from then
# on his own memory of confessing is how the story knows that you know.
scenes:
  denis:
  - with: Denis
  - if: visits(denis) > 1
    then:
    - call: denis_manner
    - call: denis_news
  - first:
    - {call: denis_stokehole, once: true}
    - {call: denis_song, once: true}
    - {call: denis_chalk, once: true}
    - He gives you the bucket to sit on, and stands.
  - call: denis_temper
  - call: denis_news
  - call: talk
  - first:
    - call: denis_confesses
      if: visits(denis) > 1 and mood(pleasant) and not remembers(confession)
    - if: liking >= 0.25
      then:
      - cycle:
        - Denis: I'll come {when}. If you want. I mean, if you're sure it's me you want.
        - Denis: Can I tell you someth... no. No, it's just, mind your head on the pipe.
          if: not remembers(confession)
        - He holds the lamp for you all the way up the steps.
        - Denis: I'll be there. Well, I'm here already.
    - cycle:
      - Denis: I might have a cold. I can feel it sort of coming.
      - He says goodbye to your shoes.
      - Before you are up the steps he is checking the gauge again.
      - Denis: I'd only drop things.

  denis_news:
  - once: each
    first:
    - Denis: You told. It's all right. I would've, if I was you. I just thought you weren't going to.
      if: remembers(named_denis)
    - Denis: I looked it up. Gormless. It's in the dictionary and everything.
      if: befell(insult) and not forgiven(insult) and visits(denis) > 1
    - Denis: Mam says you were horrible to {target(insult)}. Is it, do you do everybody? Only I'd rather know when.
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
      - cycle:
        - He has edged round until he is standing at your elbow, like a calf at a gate.
        - He almost smiles, and looks to see if that was allowed.
        - Denis: You can stop a bit, if you want. It's warm.
        - He has forgotten to look at the gauge for a whole minute.
      else:
      - cycle:
        - His eyes keep going to the steps. He will tell nobody anything in this state.
        - He rattles the damper, which does not need it.
        - He has pulled his sleeves down over his hands.
        - The chalk snaps in his fingers, and he jumps.

  denis_chalk:
  - He has run out of wall. The numbers go up over the lintel now, and he is standing on the bucket to start on the ceiling.
  - Denis: If I miss one, something'll happen. I know it won't. But it will.
  - choice:
    - option: Hold the bucket steady
      then:
      - event: mucked_in
      - Denis: Fifty-five. Thanks. Mam just says to stop it.
    - You: Miss the next one. I'll be here, and we'll see.
      then:
      - event: listened
      - You watch the alarm clock together. Ten past goes by. A coal settles, and a long way overhead a bud splits, and that is all.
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
    - option: Get down and help him scrape it up
      then:
      - event: mucked_in
      - Denis: Your dad did that. Got down. He'd swear, but he'd get down.
    - You: Finest stoker in the West Riding, I'm told.
      then:
      - event: flattery
      - Denis: Don't. Please don't say that.
  - The coke in the bunker is the same load they were burning in January. You pick up a piece. It is dry as a biscuit.
  - choice:
    - You: Wet, was it? Look at me, Denis.
      if: not remembers(confession)
      then:
      - event: leaned_on
      - Denis: It's dried. It dries. It's warm in here, it's fifty-five.
    - You: When did you last sleep? Go on. I'll watch it a while.
      then:
      - event: listened
      - He is gone at once, sitting up, with the chalk in his hand. You do the next two numbers for him.
    - option: Put it back and say nothing
      then:
      - He watches it all the way down.

  denis_song:
  - He has been writing on the back of a coke docket, and is too slow in sitting on it.
  - Denis: It's not anything. It's a song. I was in a group, nearly, in Leeds. I've packed it in.
  - choice:
    - You: Go on, then. There's only me and the rhubarb.
      then:
      - event: listened
      - He sings it to the boiler, beating time on the shovel. It is about a train, and Alabama. It is, to your alarm, good.
    - You: Not on my time, you don't. Watch the fire.
      then:
      - event: leaned_on
      - He opens the firebox and puts the song in.
    - You: I left to be a painter. I work for the Gas Board.
      then:
      - event: levelled
      - Denis: But you went, though. You got on the train and it went.

  denis_confesses:
  - Denis: It wasn't wet. The coke. There was an audition, and I banked the fire, and I missed the last bus. When I got back he was down here in his shirt, blue. He never told on me.
  - Denis: Then Miss Pask asked, and it just came out. Wet coke.
  - event: confession
  - choice:
    - You: He kept it to himself. So shall I.
      then:
      - event: promised
      - He cries like someone being sick. Across the village, a man is not selling any coke.
    - You: Ida has to hear it, and from you. I'll stand next to you.
      then:
      - if: liking >= 0.4
        then:
        - Denis: Right next to? All right. Now, though. Before I've thought.
        - call: denis_owns_up
        else:
        - event: leaned_on
        - Denis: I can't. I don't hardly know you. I wish I'd not said.
    - You: You killed my father for a skiffle group.
      then:
      - event: leaned_on
      - feel: remorse 0.9
      - Denis: Yes.
      - He seems almost glad to have it said properly.

  denis_owns_up:
  - {tell: confession to Ida, who: Denis}
  - {tell: confession to Dot, who: Denis}
  - {tell: confession to Tadek, who: Denis}
  - {feel: relief 0.9, who: Denis}
  - It takes him four goes. Ida hears him out, tells him to wipe his nose, and then stands a long while looking down the lane towards the coke yard.
