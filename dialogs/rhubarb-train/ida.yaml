# The shape of a call: a greeting from memory, a scene for the first and second
# visits, the shared small talk, and a parting that lets the player read her.
scenes:
  ida:
  - with: Ida
  - if: visits(ida) > 1
    then:
    - call: ida_manner
    - call: ida_news
  - first:
    - {call: ida_boxes, once: true}
    - {call: ida_shed, once: true}
    - {call: ida_knife, once: true}
    - She pushes a heap of slats your way without looking up.
  - call: ida_temper
  - call: ida_news
  - call: talk
  - first:
    - if: liking >= 0.15
      then:
      - cycle:
        - Ida: Six o'clock {when}. Bring candles. Not that I've said I'm coming.
        - Ida: Get something hot inside you. You're no use to me poorly.
        - She nods. From Ida it is practically a brass band.
        - Ida: You've asked. I've heard. Go on.
    - if: liking >= -0.15
      then:
      - cycle:
        - Ida: I'll see. I've not made my mind up about you.
        - Ida: I'm still seeing.
        - She is weighing you yet, and the needle has not settled.
        - Ida: You'll know when I do.
    - cycle:
      - Ida: I'm paid up to Thursday dinner. After that I've a fire of my own to sit by.
      - Ida: Shut the door. From the outside.
      - She has gone back to her hammering before you reach the door.
      - Ida: You've had my answer.

  ida_news:
  - once: each
    first:
    - Ida: Hired help. I've had it with my tea every night since. It doesn't go down.
      if: befell(insult) and not forgiven(insult) and visits(ida) > 1
    - Ida: You've been giving Wilf's business away. Three weeks buried, and you've dug him up for a thief.
      if: remembers(owned_up) or remembers(let_slip)
    - Ida: I know what you said to {target(insult)}. I don't go looking for news, but {teller(insult)} delivers. Your father never spoke so to a dog.
      if: heard(insult)
    - Ida: Dot says you've been praising me over the counter. Don't. What were the words, exactly?
      if: heard(praised_ida)

  ida_manner:
  - mood:
      pleasant:
      - if: liking >= 0.2
        then:
        - cycle:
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
        - cycle:
          - Ida is sitting with her hands in her lap. You have never seen them do nothing.
          - Ida has made the same box twice.
          - Ida has let the stove go out.
        else:
        - cycle:
          - Ida looks at your shoes, and then at the clock.
          - Ida: Oh. It's you.
          - Ida goes on counting, rather louder.

  ida_temper:
  - mood:
      hostile, fully disdainful, moderately disdainful:
      - cycle:
        - Two spots of red have come up on her cheeks, the size of shillings.
        - She splits a slat, and looks at you as though you had done it.
        - Her jaw is working on something that she is too well brought up to spit.
        - She sweeps the floor, particularly the part you are standing on.
      disdainful:
      - cycle:
        - She looks you up and down, and grades you as seconds.
        - Ida: Was there something else? Only some of us are working.
        - She sniffs. It is a complete sentence.
      docile:
      - cycle:
        - Her shoulders have come down an inch. She tucks in a wisp of hair that was not out.
        - She passes you the tin with the biscuits in, and not the one with the nails.
        - For a while there is only the stove ticking, and she seems not to mind. She picks a thread off your coat, and keeps hold of it.
      pleasant:
      - cycle:
        - Something happens at one corner of her mouth, and is dealt with.
        - Ida: Well. There's worse than you. I've met some.
      else:
      - cycle:
        - She has gone a long way off, and it is cold there.
        - All at once she looks her age, and yours as well.

  ida_boxes:
  - Ida Pask is nailing boxes. She has worked here thirty-one years, and can pull forty in a night. Your father's cap is on its hook, and has been brushed.
  - Ida: We had ham. At the funeral. In case you were wondering.
  - choice:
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
  - Ida: It was the boiler killed him. Went out in the night, and him across the yard in his shirt to light it. Pneumonia. Wet coke, the lad says. That Pole sold us wet coke.
    if: not (remembers(confession) or remembers(named_denis))
  - Ida: A month I've blamed Mr Wrona for that boiler, and it was the lad. I don't care for being wrong. I've not had the practice.
    if: remembers(confession) or remembers(named_denis)
  - choice:
    - option: Pick up the other hammer
      then:
      - event: mucked_in
      - You make six boxes to her twenty. She takes one of yours apart again, but only one.
    - You: I want a hundred of those ready, and no excuses.
      then:
      - event: leaned_on
      - Ida: There's ninety-four behind you. But it's nice to be told.
    - You: Didn't you use to go to the pictures with Mr Wrona?
      then:
      - recall: wet coke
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
      then:
      - event: fobbed_off
      - Ida: You've a return ticket in your top pocket. I can see it from here.
    - You: Show me how he pulled them.
      then:
      - event: mucked_in
      - Ida: Finger down to the crown. Twist. Ask it, don't tell it. There.
      - It comes away with a small kiss.
  - if: mood(pleasant) and liking > -0.05 and not stock_book
    then:
    - Ida: You'd best read his stock book. He wanted it burnt, but somebody should know besides me.
    - call: read_stock_book

  ida_knife:
  - She is cleaning your father's trimming knife, which is clean.
  - feel: distress 0.5
  - Ida: Thirty-one years, and it was Miss Pask to the last. I'm not in the will. I didn't look to be.
  - choice:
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
  - Ida: I held the lamp. They'd have been dead by morning, and Clement Hepworth at the infirmary with her. Wilf meant to give them back. Then they won.
  - choice:
    - You: It stays between us. Let him keep his name.
      then:
      - event: kept_faith
      - Ida: I'll hold you to that.
    - You: Hepworth has a right to know, Ida.
      then:
      - event: levelled
      - Ida: Happen he has. And I've a right not to forgive whoever tells him.
