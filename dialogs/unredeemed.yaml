# A shop, an inventory, a typed name and barks. The sums are the dilemma: all
# that you own will buy the fiddle and the boots only if Mrs Quill likes you.
title: Unredeemed
about: >-
  Five minutes. The pawnshop shuts at six, your ship sails at seven, and your
  fiddle is in the window. There is a child ahead of you, and a parrot.
model: social
clock: Friday 17:45
vars:
  hero: Robin
  shillings: 9
  bag: [overcoat, watch]     # a list is a set
# These are worked out whenever they are read, so prices move as she does.
define:
  favour: max(-2, min(2, round(Quill.liking * 6)))
  met_effie: chosen(meet_effie) > 0
  shod: has(bag, "boots") or Effie.remembers(shoeing)
  waiting: met_effie and not shod
cast:
  Quill:
    name: Mrs Quill
    personality: {conscientiousness: 0.6, agreeableness: -0.1}
    likes: {Effie: 0.2}
  Effie:
    name: "{met_effie ? Effie | The girl}"
    personality: {conscientiousness: 0.5, neuroticism: 0.2}
    mood: [-0.2, 0.2, -0.2]
  Parrot:
    name: "{chosen(meet_parrot) ? The Admiral | A parrot}"
events:
  insult: {desirability: -0.5, praiseworthiness: -0.6, about: You called her a robber}
  apology: {mends: insult, about: You took it back}
  waltz: {desirability: 0.8, praiseworthiness: 0.6, about: You finished the waltz}
  theft: {desirability: -0.6, praiseworthiness: -0.7, about: You gave away her stock}
  shoeing: {to: Effie, desirability: 0.9, praiseworthiness: 0.5, about: You got the boots back}

scenes:
  shop:
  - with: Quill, Effie
  - narrate: >-
      The Corinna sails at seven, and her band is short of a fiddler. You have
      told them that you own a fiddle. This will be true as soon as you get it
      out of Mrs Quill's window.
    tags: shop_bell            # for a host program; the player sees nothing
  - Effie (on tiptoe): Could you count it again? It might have been stuck together.
  - Quill: It was twopence both times, child. Next. Name?
  - ask: hero
  - Quill (writing): "{hero}. One fiddle, October. You said you'd be back on the Monday."
  - Parrot: Back on Monday! Poor {hero}!
  - repeat:
    - choice:
      - You: "{once ? I've come for my fiddle. | About that fiddle.}"
        if: not has(bag, "fiddle")
        then:
        - call: sell("fiddle", 12 - favour)
      - You: What would you take for the boots?
        if: waiting
        then:
        - call: sell("boots", 6 - favour)
        - {call: hand_over, if: shod}
      - option: Ask the girl what she came for
        You: What was the twopence for?
        id: meet_effie
        once: true
        then:
        - Effie: Effie Marsh. Those are my dad's boots. They're taking on at the docks tomorrow, first time since harvest, but they look at your feet.
        - Quill: If I did it for one, I'd have the street in.
        - Effie: It's all right. I'm only stopping till she shuts, in case anything happens.
      - You: Is the parrot for sale?
        id: meet_parrot
        once: true
        then:
        - call: parrot
      - option: Pawn something ({bag - "fiddle"})
        if: has(bag, "overcoat") or has(bag, "watch")
        then:
        - call: pawn
      - You: I only had five for it. You're a robber, Mrs Quill.
        if: visits(sell)
        once: true
        then:
        - event: insult
        - Quill (wetting her pencil): Then I had better live up to it.
      - You: I spoke out of turn. You kept it dry all winter.
        if: remembers(insult)
        once: true
        then:
        - event: apology
        - Quill: I kept it tuned, as well. Not that anybody asked.
      - option: Leave, with {shillings} {plural(shillings) ? shilling | shillings}
        then:
        - goto: six_o_clock
    - call: bark

  # One scene sells everything. A parameter's default gives its type.
  sell(ware = "", price = 0):
  - Quill: "{favour > 0 ? To you, | {favour < 0 ? To a person of your sort, | With the interest,}} {price} shillings."
  - if: shillings < price
    then:
    - You are {price - shillings} {plural(price - shillings) ? shilling | shillings} short. {once ? You try the other pocket, for the look of the thing.}
    - leave: sell
  - choice:
    - option: Pay {price} of your {shillings}
      then:
      - set: shillings -= price
      - set: bag += ware
      - signal: sale
        args: {ware: "{ware}", price: "{price}"}
      - narrate: The till opens just wide enough. She unties the ticket from the {ware}, and keeps the string.
        tags: till
    - You: Let me think.

  pawn:
  - choice:
    - option: Your overcoat, for 2 shillings
      if: has(bag, "overcoat")
      then:
      - Quill: In February. And going to sea.
      - call: pledge("overcoat", 2)
    - option: Your father's watch, for 3 shillings
      if: has(bag, "watch")
      then:
      - Quill: I hold it six months. How long is your voyage?
      - You: A year.
      - You wind it before you hand it over.
      - call: pledge("watch", 3)
    - option: Nothing, after all

  pledge(ware = "", price = 0):
  - set: bag -= ware
  - set: shillings += price
  - She counts out the money, which makes {shillings}, and carries the {ware} into the back.
  - call: temptation
    if: waiting and not has(bag, "fiddle")
    once: true

  temptation:
  - The boots are on the counter, an inch from your elbow. Effie is looking very hard at something else.
  - choice:
    - option: Keep your elbow to yourself
      then:
      - leave: temptation
    - option: Nudge them off the edge
      You (whispering): Run, Effie.
  - {event: shoeing, with: Effie}
  - with: Quill
  - The bell is still swinging when Mrs Quill comes back. She looks at the clean place on the counter.
  - choice:
    - You: That was me. Six shillings, wasn't it?
      then:
      - event: theft
      - set: shillings -= 6
      - Quill: It was. It might have been less, if you'd asked me nicely.
    - You: She snatched them. I couldn't stop her.
      then:
      - Parrot (in your voice): Run, Effie. Run, Effie.
      - event: theft
      - Quill: I could have forgiven the boots. But you'd have had me send a constable to that child.
      - You hear the Corinna go from the police station, where you are spelling "{hero}" for the sergeant.
      - end: the_witness

  hand_over:
  - set: bag -= "boots"
  - event: shoeing
  - Effie: That's a loan, {hero}. Here's twopence off it.
  - She hangs them round her neck by the laces and goes out, kicking herself gently at every step.
  - with: Quill

  parrot:
  - Quill: The Admiral is not stock. Mr Quill was teaching him a waltz, and they'd got half way when Mr Quill was taken. Nine years I've had the first half.
  - The bird obliges. It stops on a note like a foot feeling for a stair. You know the tune.
  - choice:
    - option: Whistle the rest
      then:
      - event: waltz
      - It is only eight bars. Mrs Quill stands with her pencil in the air until they have all gone by.
      - Quill (not quite steadily): So it goes down. I always thought it would go up.
    - option: Leave it as he left it
      then:
      - feel: distress 0.3
      - She waits a moment, as she must every time, and then blots something.

  # Barks. `best` takes the line with the most conditions that hold, and of
  # equals the one that has waited longest. `once` counts as a condition.
  bark:
  - best:
    - Parrot: "{shuffle ? No credit! | Wipe your feet! | That's never gold!}"
    - Parrot: "{cycle ? Poor {hero}! | Back on Monday!}"
    - The parrot looks you over with one eye, and gets a second opinion from the other.
    - {Parrot: Robber! Robber! Pretty robber!, if: remembers(insult), once: true}
    - {Parrot: Shut that door! Brr!, if: 'not has(bag, "overcoat")', once: true}
    - {Parrot (softly): Tick. Tick. Tick., if: 'not has(bag, "watch")', once: true}
    - {narrate: "The Admiral is trying the ninth bar, under his breath.", if: remembers(waltz), once: true}
    - Effie: It's a nice fiddle. I expect you need it as much as anything.
      if: waiting and has(bag, "fiddle")
      once: true

  six_o_clock:
  - Quill: "{mood(pleasant) and favour > 0 ? Mind how you go, {hero}. | Mind the step.}"
  - The shutter comes down behind you.
  - first:
    - if: has(bag, "fiddle") and shod
      then:
      - You go up the gangway in your shirtsleeves, with no idea of the time, and play fast all the way to Madeira to keep warm.
      - A year later there is an envelope at the shipping office, with twopence in it. There is also a small parcel, ticking. "Not sold," says the ticket. "No demand."
      - end: shirtsleeves
    - if: has(bag, "fiddle")
      then:
      - You make the Corinna with ten minutes in hand, and you are good. By Lisbon they are giving you solos.
      - "{met_effie ? It is only in the slow numbers that you find yourself looking at people's feet. | Now and then you wonder what the twopence was for.}"
      - end: the_corinna
    - if: shod
      then:
      - You watch the Corinna out of the river. Somebody aboard is doing the fiddle part on a clarinet.
      - At five next morning you are at the dock gates, for want of a better idea. A man in familiar boots moves up to make room. "You'll be {hero}," he says. "Stand by me, and look strong."
      - end: the_dock_gates
    - then:
      - You have {shillings} shillings, and the whole evening to spend them in. Through the shutter, somebody is telling the empty shop when you will be back.
      - end: back_on_monday
