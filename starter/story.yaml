# yaml-language-server: $schema=../schemas/dialog.schema.json
# The line above gives your editor completion. Every key is in 'man 5 emobet-dialog'.
title: The Lamp Seller

# The rules by which people feel, remember and forgive.
model: social

# Ready-made events, such as insult, apology, gift and threat.
include: everyday-acts.yaml

# Variables, with their first values.
vars:
  gold: 12

# Traits run from -1 to 1. They set a resting mood, and how strongly things are felt.
cast:
  Marta:
    personality: {agreeableness: 0.2, extraversion: 0.2}

# Events of your own. Marta works out what each makes her feel, and remembers it.
events:
  purchase: {desirability: 0.4, about: You bought a lamp}

# Play starts at the first scene.
scenes:
  stall:
  # Bare text is narration, and 'Name: text' is speech.
  - Rain drums on the awning of the last stall in the market.
  - Marta: Lamps, five coins each.
  # This repeats until an 'end' or a 'goto' leaves it.
  - repeat:
    - choice:
      # 'You' is spoken aloud.
      - You: These lamps are junk.
        then:
        - event: insult
      # 'if' hides an option or skips a line. This one asks Marta's memory.
      - You: I am sorry I said that.
        if: remembers(insult) and not forgiven(insult)
        once: true
        then:
        - event: apology
      - You: What a lovely shade of green.
        then:
        # An emotion with no event behind it moves her mood, and leaves no memory.
        - feel: joy 0.6
      # 'option' is an action, and is not spoken.
      - option: Buy a lamp
        then:
        - goto: sale
    # Her mood picks the reply. The first arm that fits is taken.
    - mood:
        unpleasant:
        - Marta: Buy or go.
        else:
        - Marta: Take your time.

  sale:
  # Moods pass, but memories stay.
  - if: remembers(insult) and not forgiven(insult)
    then:
    - Marta: Junk, you said. Walk home in the dark.
    # A 'title' is what the player reads, and what a translator gets.
    - end: in_the_dark
      title: In the dark
  - set: gold -= 5
  - event: purchase
  - You walk home in a pool of green light, with {gold} coins left.
  - end: lamplight
    title: Lamplight
