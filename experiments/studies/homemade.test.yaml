# What the story shows of its own model, `social`. None of it holds under `classic`.
tests:
  a second compliment falls flat:
  - choose: best H
  - said: put the rail too low
  - choose: steady hand
  - said: You needn't do every letter

  an apology is taken at once, and she comes on Saturday:
  - choose: best H
  - choose: How long
  - choose: Carry her ladder
  - choose: made a mistake
  - said: called me down first
  - choose: I'm sorry
  - said: Thank you
  - choose: carrot and ginger
  - choose: marvel
  - choose: better than the H
  - choose: extra day
  - choose: first bowl
  - ending: guest

  flattery is no apology, and the grudge outlasts the mood:
  - choose: best H
  - choose: steady hand
  - choose: work of art
  - choose: made a mistake
  - choose: beautifully painted
  - choose: neatly
  - choose: marvel
  - said: lend me a dictionary
  - choose: better than the H
  - expect: not cross
  - choose: opening hours
  - said: stickers
  - choose: finest sign
  - ending: unsigned
