# One menu for everybody. Each remark is a single event, and the listener's own
# `events:` decide how it lands. `befell` keeps it from being said twice.
scenes:
  talk:
  - call: remark
  - call: remark

  remark:
  - choice:
    - You: What was he like, my father, these last years?
      if: not befell(asked_after_dad)
      then:
      - event: asked_after_dad
      - first:
        - Ida: Same. Quieter. He took the London paper, for the weather. He'd say, it's raining on our kid.
          if: name == "Ida"
        - Hepworth: A mule, and a fine baritone. He could never look me in the eye, you know. I put it down to awe.
          if: name == "Hepworth"
        - Dot: Cod and six, Fridays, and always writing in that stock book, he kept it in the desk like a mucky novel. I'd have given a finger for a look.
          if: name == "Dot"
        - Denis: He was nice to me. He was nice to me even after. Can we not?
          if: name == "Denis"
        - Tadek: When nobody would buy from a foreigner, he ordered two tons. In June. He was a man paying off something, I thought.
    - You: What would you do, in my place?
      if: befell(asked_after_dad) and not befell(asked_advice)
      then:
      - event: asked_advice
      - first:
        - Ida: Talk less. And don't try and be everybody's friend, there isn't the week for it. Three or four that mean it will do.
          if: name == "Ida"
        - Hepworth: I am so glad you asked. I have seven headings. The first is never to bring a man hard news when he is out of temper. I myself am an exception.
          if: name == "Hepworth"
        - Dot: Never pay Ida, never praise Mr Wrona, never stop praising Mr Hepworth, and never tell me anything you'd mind seeing on a bus.
          if: name == "Dot"
        - Denis: Me? Don't ask me. Don't go by anything I'd do.
          if: name == "Denis"
        - Tadek: I would ask myself who gains from the truth, and who pays for it. Then I would have a sandwich, because it is never the same person.
    - You: I'd forgotten how small it all is. How do you stand it?
      if: not befell(small) and (befell(apology) or not (befell(insult) or befell(blamed_coke)))
      then:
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
    # An apology takes back most of the hurt. The wrong is forgiven, and still remembered.
    - You: What I said to you. I'd give a lot to have it back.
      if: (befell(insult) or befell(blamed_coke)) and not befell(apology)
      then:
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
    - option: Offer two pounds for help {when} (you have {pounds})
      if: pounds >= 2 and not befell(wages)
      then:
      - event: wages
      - set: pounds -= 2
        if: name != "Ida" and name != "Hepworth"
      - first:
        - Ida: I've not drawn a wage since November. Who did you think was buying the candles? Put it away.
          if: name == "Ida"
        - Hepworth: I am being tipped. I am an alderman, and I am being tipped. Put it up, Garside.
          if: name == "Hepworth"
        - Dot: I couldn't, I couldn't possibly, it's not a promise, mind, I'll just pop it in the jar.
          if: name == "Dot"
        - Denis: That's a set of strings and the bus. I mean, if I still wanted them.
          if: name == "Denis"
        - Tadek: So that is what they look like. She has not changed, the Queen.
    - option: Tell {name} what Denis did
      if: >-
        Denis.remembers(confession) and name != "Denis" and name != "Hepworth"
        and not (remembers(confession) or remembers(named_denis) or remembers(told_mother))
      then:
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
        and (name == "Hepworth" or name == "Dot" or (name == "Ida" and visits(ida_roots) == 0))
      then:
      - first:
        - {call: ida_roots, if: name == "Ida"}
        - {call: hepworth_roots, if: name == "Hepworth"}
        - if: name == "Dot"
          then:
          - event: let_slip
          - Dot: Lilian Hepworth's! Never! Oh, the poor man, oh, it's the best thing I ever heard. I shan't tell a soul.
    - option: Ask for help {when}, and take your leave
      then:
      - leave: talk
