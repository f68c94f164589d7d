# A short scene that shows the whole pipeline: events are appraised by both
# people present, and Nessa's mood alone decides whether you cross.
title: The Last Ferry
about: >-
  Five minutes. The river is rising, your sister marries at dawn on the other
  side, and the ferrywoman has already tied up.
model: social
vars: {coins: 9}
cast:
  Nessa: ../npcs/nessa.yaml
  Pim: ../npcs/pim.yaml
events:
  slight: {desirability: -0.4, praiseworthiness: -0.6, about: You ran her boat down}
  compliment: {desirability: 0.7, about: You admired the boat}
  bailing: {desirability: 0.4, praiseworthiness: 0.5, about: You helped to bail}
  bribe: {desirability: 0.2, praiseworthiness: -0.4, about: You waved money about}
  storm warning: {by: nobody, desirability: -0.9, likelihood: 0.6}
  weir is open: {by: nobody, disconfirms: storm warning}
  old flood: {by: Nessa, to: nobody, praiseworthiness: 0.8}
  treat: {to: Pim, desirability: 0.8, about: You gave Pim some cake}
  cuff: {to: Pim, desirability: -0.7, praiseworthiness: -0.6, about: You snapped at Pim}
scenes:
  landing:
  - with: Nessa, Pim
  - >-
    Dusk, and the river is the colour of gravy. Your sister marries at dawn on
    the far bank. On this one, a woman is tying up the only boat while a boy
    bails it with a saucepan.
  - Nessa: No.
  - You: I haven't asked yet.
  - Nessa: Saves us both the trouble.
  - repeat:
    - once: each
      choice:
      - You: That's a handsome boat. Larch on oak?
        then:
        - event: compliment
        - mood:
            pleasant:
            - Nessa: My father steamed every plank over our own kettle. We had no tea for a year.
            else:
            - Nessa: Larch on elm. But you looked, which most don't.
        - call: aside
      - You: I suppose that tub wouldn't make it anyway.
        then:
        - event: slight
        - call: aside
      - option: Take off your hat and bail with it
        then:
        - It was a good hat. Nessa watches you ruin it.
        - event: bailing
        - call: aside
      - option: Give the boy a slice of the wedding cake
        then:
        - event: treat
        - Pim: It's got a little sugar bird on it! Nessa, it's got a bird!
        - call: aside
      - You: The sky upstream is black. That water will be here within the hour.
        then:
        - event: storm warning
        - call: aside
        - call: weir
      - You: Weren't you the one who got the schoolchildren out, the year of the flood?
        then:
        - event: old flood
        - mood:
            pleasant:
            - Nessa: Nineteen of them and a goat. The goat was the worst.
            - Pim: I was one! I was the one who was sick!
            else:
            - Nessa: That was a long time ago, and I was asked nicely.
        - call: aside
      - You: I'll make it worth your while. Five coins over the fare.
        if: coins >= 5
        once: false
        then:
        - set: coins -= 5
        - event: bribe
        - She takes them the way you would take a wet dog.
        - call: aside
      - You: Stop that racket, boy. Your betters are talking.
        then:
        - event: cuff
        - The saucepan stops.
        - call: aside
      - You: Well? Will you take me across?
        once: false
        then:
        - goto: verdict

  weir:
  - choice:
    - You: But I passed the weir at noon, and they had opened every gate.
      then:
      - event: weir is open
      - Nessa: Every gate? Then it'll spread over the meadows first. You might have led with that.
    - option: Let her think about it

  # One reply for each corner of mood space.
  aside:
  - mood:
      exuberant:
      - cycle:
        - Nessa: Look at that current. I haven't had a proper fight out of this river since spring.
        - She is whistling through her teeth, and has not noticed.
        - Nessa: Pim, where did we put the long oar?
      dependent:
      - cycle:
        - Nessa: You're not the usual sort. What would you do, in my place?
        - She looks at the water, and then at you, as if you might know.
      relaxed:
      - cycle:
        - Nessa: Well. It's only water.
        - She sits down on the bollard and gets out her pipe.
      docile:
      - cycle:
        - Nessa: I don't mind you, I'll say that.
        - Her hands have stopped working at the knot.
      hostile:
      - cycle:
        - Nessa: Say one more thing. Go on. I've a boathook.
        - Pim has moved, quietly, to the far end of the boat.
      anxious:
      - cycle:
        - Nessa: My father went out on a night like this. They found the boat.
        - She checks the knot, and checks it again.
      disdainful:
      - cycle:
        - Nessa: Town shoes, town manners.
        - She looks you over like a fish she means to throw back.
      else:
      - cycle:
        - Nessa: Mm. My supper's getting cold.
        - She yawns.

  verdict:
  - mood:
      exuberant, relaxed:
      - Nessa: Get in, sit low, and don't help.
      - >-
        She takes the river slantwise, swearing at it tenderly the whole way. You
        reach the wedding with wet feet and two uninvited guests.
      - end: across
      dependent, docile:
      - Nessa: I couldn't, not alone. Not in this. But if you took the other oar...
      - >-
        You row until your hands open. You land a mile downstream and walk, and
        arrive in time for the second hymn.
      - end: rowed_together
      hostile:
      - Nessa: I'll put you across. Stand just there. Bit nearer the edge.
      - The river is even colder than it looks. It is also, thank heaven, only waist deep.
      - end: in_the_river
      anxious:
      - Nessa: Not for a wedding. Not for a coronation. There's a bed in the loft, and I'm sorry.
      - At dawn you hear the bells across the water, very clear.
      - end: the_loft
      else:
      - Nessa: There's a bridge at Harn. Fourteen miles.
      - You have {coins} coins and town shoes. You start walking.
      - end: the_long_way
