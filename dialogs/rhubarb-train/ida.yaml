# The shape of a call: a greeting from memory, a scene for each of three visits,
# the talk, and a parting. Then her answer if asked, and her say on each subject.
scenes:
  ida:
  - with: Ida
  - if: estranged
    then:
    - Ida goes on nailing. You might be a draught.
    - call: ida_news
    else:
    - if: visits(ida_boxes) > 0
      then:
      - call: ida_manner
      - call: ida_news
  - first:
    - {call: ida_boxes, once: true, if: not estranged}
    - {call: ida_shed, once: true, if: not estranged}
    - {call: ida_knife, once: true, if: not estranged}
    - {narrate: She pushes a heap of slats your way., if: not estranged}
  - {call: ida_temper, if: shows_temper}
  - {call: ida_news, if: visits(ida) == 1}
  - {call: ida_grievance, if: not estranged}
  - call: talk
  - best:
    - Ida: Shut the door. From the outside.
      if: estranged
    - narrate: She has gone back to her hammering before you reach the door.
      if: not (estranged or (friendly and trusts))
    - narrate: The hammer follows you across the yard.
      if: not (estranged or (friendly and trusts))
    - Ida: Get something hot inside you. You're no use to me poorly.
      if: friendly and trusts
    - narrate: She nods. From Ida it is practically a brass band.
      if: friendly and trusts
    - narrate: She turns your collar down as you pass, roughly, as if it were a box lid.
      if: friendly and trusts

  ida_asked:
  - first:
    - Ida: Ask the hired help? She's not had an apology.
      if: sore
    - Ida: "{wilf_exposed ? You gave Wilf away. I'll not pull for you, not if it rots. | Ask your buyer. He'll not be requiring the staff.}"
      if: lost
    - if: not warm
      then:
      - cycle:
        - Ida: I'm paid up to Thursday dinner. After that I've a fire of my own to sit by.
        - Ida: You've had my answer.
      - Ida: "{once ? I go by work and plain speaking, and I've not had enough of either.}"
    - if: not fond
      then:
      - cycle:
        - Ida: I'll see. I've not made my mind up about you.
        - Ida: I'm still seeing.
      - shuffle:
        - She is weighing you yet, and the needle has not settled.
        - Ida: You'll know when I do.
    - if: not terms_met
      then:
      - cycle:
        - Ida: When I know whose side you're on.
        - Ida: You've asked. I've heard. Go on.
      - Ida: "{visits(the_chapel) == 0 ? Clement Hepworth wants this shed, and I want to hear him told no, before folk. That, or | You'd your chance in chapel, and you sang. Now it'll have to be} your word on what's in Wilf's stock book."
        if: not has(this_visit, "terms")
      - set: this_visit += "terms"
    - if: true
      then:
      - cycle:
        - Ida: Six o'clock {when}. Bring candles. Not that I've said I'm coming.
        - Ida: Six o'clock, then.
      - Ida: And if that lorry comes in at the gate, I go out of it.
        if: not (cleared or carried_word)

  ida_on(topic = ""):
  - first:
    - if: topic == "boiler"
      then:
      - Ida: "{cleared ? I've been wrong once, and I don't need it reading back to me. | Denis said wet, and he's not the wit to lie. Show me different and I'll beg that man's pardon. Till then I'll not work beside him.}"
    - Ida: Leeds? He's no business in Leeds. {cleared ? As we now know. | He'd a guitar he used to take, and he's stopped. I put it down to sense.}
      if: topic == "Leeds"
    - {call: ida_fridays, if: topic == "Fridays"}
    - Ida: "{remembers(scratched) ? Eleven years I washed those sticks for the bench, and you gave it away in a morning. | It's his name on it, and my chilblains. Whoever gave up that cup to Hepworth would have me to reckon with.}"
      if: topic == "cup"
    - if: topic == "book" and not stock_book
      then:
      - if: confides
        then:
        - Ida: You'd best read it. He wanted it burnt, but somebody should know besides me.
        - call: read_stock_book
        - call: ida_roots
        else:
        - Ida: That's for family. You've the name, I grant you. Ask me when I've seen the rest.
        - call: not_yet(topic)
    - if: stock_book and visits(ida_roots) == 0
      then:
      - call: ida_roots
      - {call: not_yet(topic), if: topic == "roots" and not remembers(kept_faith)}
    - Ida: You've read it. It doesn't get any better for talking.
      if: topic == "book"
    - if: not stock_book
      then:
      - Ida: Frost had it. Everybody knows that. Pass me them nails.
      - She has a mouthful of nails already.
      - call: not_yet(topic)
    - Ida: He knows now, so there's no more to say.
      if: hepworth_knows
    - Ida: You gave me your word on that. There's no more to say.
      if: remembers(kept_faith)
    - if: has(this_visit, "roots")
      then:
      - Ida: You've had that out of me today. Let me sleep on it before you start asking leave.
      - call: not_yet(topic)
    - if: devoted
      then:
      - You: I want to tell him, Ida. I'll not do it without your leave.
      - event: asked_leave
      - Ida: I can see him from my scullery, weeding nothing. Fourteen years I've washed up with the blind down. Go on, then. Pick a day he's singing.
    - if: true
      then:
      - Ida: You want my leave to tell him. I'd have to think a deal more of you than I do yet.
      - call: not_yet(topic)

  ida_fridays:
  - first:
    - Ida: That's between me and Mr Wrona, and I'll thank you to let me get to it in my own time.
      if: cleared
    - if: holding_word and confides
      then:
      - You: He says he still buys two. He puts his hat on the other one.
      - event: brought_message
      - Ida: At one and nine! The great soft article.
      - She turns a slat over, and looks at the back of it.
      - Ida: I don't say it wasn't wet. But if you asked me to bear him for one night, I might not hear myself say no.
    - if: true
      then:
      - Ida: "{confides ? If that man has anything to say about Fridays, he can send it. I've had nothing. | I don't discuss my Fridays with people I hardly know.}"
      - call: not_yet("Fridays")

  ida_news:
  - once: each
    first:
    - Ida: Hired help. I've had it with my tea every night since. It doesn't go down.
      if: befell(insult) and not forgiven(insult) and visits(ida) > 1
    - Ida: You've been giving Wilf's business away. Three weeks buried, and you've dug him up for a thief.
      if: wilf_exposed
    - Ida: I'd have thought you'd be at Hepworth's, choosing a pen.
      if: remembers(dangled)
    - Ida: I know what you said to {target(insult)}. I don't go looking for news, but {teller(insult) == target(insult) ? she | {teller(insult)}} delivers. Your father never spoke so to a dog.
      if: heard(insult)
    - Ida: Dot says you've been praising me over the counter. Don't. What were the words, exactly?
      if: heard(praised_ida) and not estranged

  # What pleasing somebody else has cost you here.
  ida_grievance:
  - once: each
    first:
    - Ida: I hear we're not showing in March. I had it over the wall, set to music.
      if: remembers(scratched)
    - Ida: You've coke on your knees. I know whose.
      if: remembers(seen_at_yard) and not cleared
    - Ida: Lying awake for that choir. I'm in that choir. I never heard such flannel.
      if: remembers(praised_choir)

  ida_manner:
  - mood:
      pleasant:
      - if: liking >= 0.2
        then:
        - shuffle:
          - Ida has put out a second cup, and is pretending it was always there.
          - Ida: I thought it was him, for a second. You've his tread.
          - Ida has saved you the stool with four legs.
        else:
        - Ida: You're late. Come in, then.
      hostile, moderately disdainful, fully disdainful:
      - Ida is driving nails with one blow each. You have an idea whose face is on them.
      else:
      - if: befell(asked_after_dad) and liking >= -0.1
        then:
        - shuffle:
          - Ida is sitting with her hands in her lap. You have never seen them do nothing.
          - Ida has made the same box twice.
          - Ida has let the stove go out.
        else:
        - shuffle:
          - Ida looks at your shoes, and then at the clock.
          - Ida: Oh. It's you.
          - Ida goes on counting, rather louder.

  ida_temper:
  - mood:
      hostile, fully disdainful, moderately disdainful:
      - shuffle:
        - Two spots of red have come up on her cheeks, the size of shillings.
        - She splits a slat, and looks at you as though you had done it.
        - Her jaw is working on something that she is too well brought up to spit.
        - She sweeps the floor, particularly the part you are standing on.
      disdainful:
      - shuffle:
        - She looks you up and down, and grades you as seconds.
        - Ida: Was there something else? Only some of us are working.
        - She sniffs. It is a complete sentence.
      docile:
      - shuffle:
        - Her shoulders have come down an inch. She tucks in a wisp of hair that was not out.
        - She passes you the tin with the biscuits in, and not the one with the nails.
        - For a while there is only the roof ticking, and she seems not to mind.
        - She picks a thread off your coat, and keeps hold of it.
      pleasant:
      - shuffle:
        - Something happens at one corner of her mouth, and is dealt with.
        - Ida: Well. There's worse than you. I've met some.
      else:
      - shuffle:
        - She has gone a long way off, and it is cold there.
        - All at once she looks her age, and yours as well.

  ida_boxes:
  - Ida Pask is nailing boxes. She has worked here thirty-one years, and can pull forty in a night. Your father's cap is on its hook, and has been brushed.
  - Ida: We had ham. At the funeral. In case you were wondering.
  - choice:
    - You: It must have been so hard for you. You poor thing.
      tags: kind
      then:
      - event: soothed
      - Ida: I'm not a thing, and I've forty pound in the Co-op.
    - You: I got as far as Doncaster. Then I got the next train back.
      then:
      - event: levelled
      - Ida: Doncaster. Well. It's further than he ever got towards you.
    - You: The office couldn't spare me. It was the quarter's end.
      then:
      - event: fobbed_off
      - Ida: It was January.
    - You: I don't account for myself to the hired help, Miss Pask.
      then:
      - event: insult
      - The hammer stops. She lays it down exactly square with the bench.
      - Ida: No. I don't suppose you do.
      - She holds the door until you have gone through it.
      - leave: ida
  - Ida: It was the boiler killed him. Went out in the night, and him across the yard in his shirt to light it. Pneumonia. Wet coke, the lad says. That Pole sold us wet coke.
    if: not cleared
  - Ida: A month I've blamed Mr Wrona for that boiler, and it was the lad. I don't care for being wrong. I've not had the practice.
    if: cleared
  - set: subjects += "boiler"
  - choice:
    - option: Pick up the other hammer (an hour)
      tags: kind
      then:
      - wait: 1 hour
      - event: mucked_in
      - You make six boxes to her twenty. She takes one of yours apart again, but only one.
    - You: I want a hundred of those ready, and no excuses.
      then:
      - event: blunt
      - Ida: There's ninety-four behind you. But it's three weeks since anybody gave an order in here, and I'll not say I haven't missed it.
    - You: Didn't you use to go to the pictures with Mr Wrona?
      then:
      - recall: wet coke
      - set: subjects += "Fridays"
      - Ida: Fridays. Nine years. I don't know what's on, now.

  ida_shed:
  - She lights a candle and takes you into the shed. Ten thousand crimson sticks stand in the warm dark, holding up their little yellow leaves. All round you the buds are splitting, tick, tick.
  - Ida: Garside's Crimson. Eleven cups. Came up by chance in 'forty-seven, we always said. What'll you do with it, if you pay the bank?
  - choice:
    - You: I don't know. I really don't.
      then:
      - event: levelled
      - Ida: No. Well, that's the first thing I've believed.
    - You: Stay for ever, of course. It's in my blood.
      tags: kind
      then:
      - event: fobbed_off
      - Ida: You've a return ticket in your top pocket. I can see it from here.
    - option: Have her show you how he pulled them (an hour)
      You: Show me how he pulled them.
      then:
      - wait: 1 hour
      - event: mucked_in
      - Ida: Finger down to the crown. Twist. Ask it, don't tell it. There.
      - It comes away with a small kiss.
  - Ida: Them along the wall are next year's, and not to be touched. {not stock_book ? It's all in his stock book. There's more in that book than stock.}
  - set: subjects += ["cup", "book"]
  - She pinches out the candle, and you follow her back to the packing room.

  ida_knife:
  - By and by she takes to cleaning your father's trimming knife, which is clean.
  - feel: distress 0.5
  - Ida: Thirty-one years, and it was Miss Pask to the last. I'm not in the will. I didn't look to be.
  - choice:
    - You: I'm sure he loved you, in his way.
      tags: kind
      then:
      - event: soothed
      - Ida: You're sure, are you? From Holborn?
    - You: Then he was a mean old fool, and you should have told him.
      then:
      - event: blunt
      - Ida: He was. He was! Thirty-one years I've waited for somebody else to notice.
    - You: Keep the knife. And the cap.
      then:
      - event: listened
      - Ida: It'll not fit.
      - She has it in her bag before you can think again.
    - You: I shall need that knife myself {when}.
      then:
      - event: leaned_on
      - She hands it over, handle first, and wipes her palm down her apron.

  ida_roots:
  - set: this_visit += "roots"
  - She looks at your face, and sees that you have read it.
  - Ida: I held the lamp. They'd have been dead by morning, and Clement Hepworth at the infirmary with her. Wilf meant to give them back. Then they won.
  - Ida: Swear it stops with you, and I'll know whose side you're on.
    if: not hepworth_knows
  - choice:
    - You: It stays between us. Let him keep his name.
      tags: kind
      if: not hepworth_knows
      then:
      - event: kept_faith
      - Ida: I'll hold you to that.
    - You: Hepworth has a right to know, Ida.
      then:
      - event: levelled
      - Ida: Happen he has. And I've a right not to forgive whoever tells him without my leave.
