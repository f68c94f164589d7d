# What can be said to anybody. Each remark is a single event, and the listener's
# own `events:` decide how it lands. A remark takes twenty minutes, and people
# have patience for two, or three if they like you. Asking for help is free.
define:
  may_ask: not has(this_visit, "help") and not said_yes
scenes:
  # Saves of release 1 find their place by these two calls, so nothing may stand beside them.
  talk:
  - call: remark
  - call: remark

  doorstep:
  - if: friendly and not has(this_visit, "third")
    then:
    - set: this_visit += "third"
    - goto: remark
  - first:
    - {narrate: Ida rolls her sleeves back up. You have had your ration., if: name == "Ida"}
    - {narrate: Hepworth shuts his watch with a snap., if: name == "Hepworth"}
    - {narrate: "Something has started to catch at the back, and Dot's eye is on it.", if: name == "Dot"}
    - {narrate: The boiler wants feeding. Denis has been too polite to say., if: name == "Denis"}
    - Tadek throws the dregs of his tea on the coke.
  - if: may_ask
    then:
    - choice:
      - {option: "Ask for help {when}, before you go", then: [call: ask_help]}
      - {option: Leave it for now}

  remark:
  - choice:
    - You: What was he like, my father, these last years?
      tags: kind
      if: not befell(asked_after_dad) and not estranged
      then:
      - call: a_while
      - event: asked_after_dad
      - first:
        - Ida: Same. Quieter. He took the London paper, for the weather. He'd say, it's raining on our kid.
          if: name == "Ida"
        - Hepworth: A mule, and a fine baritone. He could never look me in the eye, you know. {hepworth_knows ? I used to put it down to awe. | I put it down to awe.}
          if: name == "Hepworth"
        - Dot: Cod and six, Fridays, and always writing in that stock book, he kept it in the desk like a mucky novel. I'd have given a finger for a look.
          if: name == "Dot"
        - Denis: He was nice to me. He was nice to me even after. {you_know ? That's the worst bit. | Can we not?}
          if: name == "Denis"
        - Tadek: When nobody would buy from a foreigner, he ordered two tons. In June. He was a man paying off something, I thought.
      - {set: subjects += "book", if: name == "Dot"}
    - You: What would you do, in my place?
      if: befell(asked_after_dad) and not befell(asked_advice) and not estranged
      then:
      - call: a_while
      - event: asked_advice
      - first:
        - Ida: Talk less, and don't soft-soap me. And don't try and be everybody's friend, there isn't the week for it. Three that mean it will do, if I'm one.
          if: name == "Ida"
        - Hepworth: I am so glad you asked. I have seven headings. The first is never to bring a man hard news when he is out of temper. I myself am an exception.
          if: name == "Hepworth"
        - Dot: Never pay Ida, never there-there Mr Wrona, never pity Mr Hepworth, and never tell me anything you'd mind seeing on a bus.
          if: name == "Dot"
        - Denis: Me? Don't ask me. Don't go by anything I'd do.
          if: name == "Denis"
        - Tadek: I would ask myself who gains from the truth, and who pays for it. Then I would have a sandwich, because it is never the same person.
    - option: Bring up…
      if: not estranged
      then:
      - call: bring_up
      - if: has(this_visit, "nothing") and not has(this_visit, "dithered")
        then:
        - set: this_visit += "dithered"
        - goto: remark
    # An apology takes back most of the hurt. The wrong is forgiven, and still remembered.
    - You: What I said to you. I'd give a lot to have it back.
      tags: kind
      if: sore and not has(this_visit, "sorry")
      then:
      - call: a_while
      - set: this_visit += "sorry"
      - event: apology
      - first:
        - Ida: Well, you can't. But I'll put it at the back of the drawer.
          if: name == "Ida"
        - Hepworth: I forgive you, as I am obliged to. Forgetting is not, I find, anywhere required.
          if: name == "Hepworth"
        - Dot: Oh, give over, you'll start me off. It's still said, mind. I can't go round collecting it.
          if: name == "Dot"
        - Denis: Nobody's ever said it to me before. Sorry. It's usually me.
          if: name == "Denis"
        - Tadek: Accepted. It is like a mended tyre. We go on, a little slower.
    - option: >-
        {name == "Tadek" ? Put down two pounds for petrol | {name == "Denis" ? Slip him two pounds
        | Offer two pounds for {name == "Ida" ? her | the choir's} trouble}} (you have {pounds})
      if: pounds >= 2 and name != "Dot" and not befell(wages) and not estranged
      then:
      - call: a_while
      - event: wages
      - set: pounds -= 2
        if: name != "Ida" and name != "Hepworth"
      - first:
        - Ida: I've not drawn a wage since November. Who did you think was buying the candles? Put it away.
          if: name == "Ida"
        - Hepworth: I am being tipped. I am an alderman, and I am being tipped. Put it up, Garside.
          if: name == "Hepworth"
        - Denis: That's a set of strings and the bus. I mean, if I still wanted them.
          if: name == "Denis"
        - Tadek: So that is what they look like. She has not changed, the Queen.
    - option: Make good a night's takings (three pounds of your {pounds})
      tags: kind
      if: pounds >= 3 and name == "Dot" and not befell(wages) and not estranged
      then:
      - call: a_while
      - event: wages
      - set: pounds -= 3
      - Dot: I couldn't, I couldn't possibly, it's not a promise, mind, I'll just pop it in the jar.
    - option: Tell {name} what Denis did
      if: >-
        you_know and not cleared and not estranged and name != "Denis" and name != "Hepworth"
        and not (remembers(confession) or remembers(named_denis) or remembers(told_mother))
      then:
      - call: a_while
      - first:
        - {call: dot_boiler, if: name == "Dot"}
        - if: name == "Ida"
          then:
          - event: named_denis
          - Ida: Dry. It was dry. And I turned my back on that man at a graveside. I'll be having a word with Dot Mallinson.
        - if: name == "Tadek"
          then:
          - event: named_denis
          - Tadek: I know. I passed him that morning, running from the bus. But from me it is an excuse, and he is a child. Still, it is good to be two people who know.
    - option: Show {name} the stock book
      if: >-
        stock_book and not (remembers(owned_up) or remembers(let_slip))
        and (name == "Hepworth" or (name == "Dot" and not (estranged or has(this_visit, "book"))) or (name == "Ida" and chosen(cut_raffia) and visits(ida_roots) == 0))
      then:
      - call: a_while
      - first:
        - {call: ida_roots, if: name == "Ida"}
        - {call: hepworth_roots, if: name == "Hepworth"}
        - if: name == "Dot"
          then:
          - call: dot_roots
      - {leave: talk, if: lost}
    - option: Ask {has(asked, name) ? again} for help {when}
      if: may_ask
      then:
      - call: ask_help
      - {leave: talk, if: lost}
      - goto: remark
    - option: >-
        {name == "Ida" ? Let her get on | {name == "Hepworth" ? Edge towards the gate
        | {name == "Dot" ? Get out while she is breathing in
        | {name == "Denis" ? Go back up the steps | Leave him to his lorry}}}}
      then:
      - leave: talk
  - {goto: doorstep, if: 'has(this_visit, "first")'}
  - set: this_visit += "first"

  # Whatever has been said may have changed the answer, so you can ask again.
  a_while:
  - wait: 20 minutes
  - set: this_visit -= "help"

  ask_help:
  - You: "{has(asked, name) ? About the pulling. Will you come? | I need help {when}. Will you come?}"
  - set: asked += name
  - set: this_visit += ["help", "answered"]
  - first:
    - {call: ida_asked, if: name == "Ida"}
    - {call: hepworth_asked, if: name == "Hepworth"}
    - {call: dot_asked, if: name == "Dot"}
    - {call: denis_asked, if: name == "Denis"}
    - call: tadek_asked
  - if: willing
    then: [set: pledged += name]
    else: [set: pledged -= name]

  bring_up:
  - {call: catch_up, if: early}
  - set: this_visit -= "nothing"
  - choice:
    - option: The night the boiler went out{has(put_off, name + " boiler") ? , again}
      if: has(subjects, "boiler") and not has(settled + this_visit, name + " boiler")
      then: [call: raise("boiler")]
    - option: Denis and Leeds{has(put_off, name + " Leeds") ? , again}
      if: has(subjects, "Leeds") and not has(settled + this_visit, name + " Leeds")
      then: [call: raise("Leeds")]
    - option: Ida and Mr Wrona's Fridays{has(put_off, name + " Fridays") ? , again}
      if: has(subjects, "Fridays") and not has(settled + this_visit, name + " Fridays")
      then: [call: raise("Fridays")]
    - option: The cup at the March show{has(put_off, name + " cup") ? , again}
      if: has(subjects, "cup") and not has(settled + this_visit, name + " cup")
      then: [call: raise("cup")]
    - option: What your father wrote in his stock book{has(put_off, name + " book") ? , again}
      if: has(subjects, "book") and not has(settled + this_visit, name + " book")
      then: [call: raise("book")]
    - option: Lilian Hepworth's seedling{has(put_off, name + " roots") ? , again}
      if: has(subjects, "roots") and not has(settled + this_visit, name + " roots")
      then: [call: raise("roots")]
    - option: How small the place is, after London
      You: I'd forgotten how small it all is. How do you stand it?
      if: has(subjects, "London") and not befell(small)
      then:
      - call: a_while
      - event: small
      - first:
        - Ida: Somebody had to stop and stand it. You'd gone.
          if: name == "Ida"
        - Hepworth: Small! We supply nine-tenths of the forced rhubarb of the civilised world!
          if: name == "Hepworth"
        - Dot: Well, I'm sorry, I'm sure, we'd have had it let out if we'd known you were coming.
          if: name == "Dot"
        - Denis: I don't! I don't stand it! I thought it was only me.
          if: name == "Denis"
        - Tadek: I have seen big places from above, burning. Small is all right. But it is nice to hear somebody notice.
    - option: Nothing, after all
      then: [set: this_visit += "nothing"]

  raise(topic = ""):
  - call: a_while
  - set: settled += name + " " + topic
  - set: this_visit += name + " " + topic
  - first:
    - {call: ida_on(topic), if: name == "Ida"}
    - {call: hepworth_on(topic), if: name == "Hepworth"}
    - {call: dot_on(topic), if: name == "Dot"}
    - {call: denis_on(topic), if: name == "Denis"}
    - call: tadek_on(topic)
  - {leave: talk, if: 'has(this_visit, "owned up")'}

  # The subject stays on the menu, for another day.
  not_yet(topic = ""):
  - set: settled -= name + " " + topic
  - set: put_off += name + " " + topic

  # A save of release 1 has no subjects, but shows where the player has been.
  catch_up:
  - {set: subjects += "boiler", if: visits(ida) + visits(denis) + visits(tadek) + visits(the_queue) > 0}
  - {set: subjects += "Leeds", if: visits(dot_worry) + visits(denis_song) > 0 or you_know}
  - {set: subjects += "Fridays", if: visits(tadek_letter) > 0}
  - {set: subjects += "cup", if: visits(hepworth_office) + visits(ida_shed) > 0}
  - {set: subjects += "book", if: stock_book or visits(the_desk) > 0 or Dot.befell(asked_after_dad)}
  - {set: subjects += "roots", if: stock_book or visits(hepworth_plot) > 0}
