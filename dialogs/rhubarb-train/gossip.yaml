# Gossip runs along ties that Dot describes to the player. The order is the
# speed: she passes on what she knew already, and only then collects, so a word
# to Dot is round in one night and a word to anyone else takes two.
scenes:
  gossip:
  - {call: over_the_counter, who: Dot}
  - call: over_the_wall
  - {tell: insult to Dot, who: Hepworth}
  - {tell: mucked_in to Dot, who: Hepworth}
  - {tell: owned_up to Dot, who: Hepworth}
  - {tell: insult to Dot, who: Denis}
  - {tell: mucked_in to Dot, who: Denis}
  - {tell: trusted to Dot, who: Denis}
  - cycle:
    - Late on, you see Ida and Hepworth at their party wall, two shapes with their arms folded. Then he sets off for his haddock.
    - The chip shop window is steamed up until eleven. Somebody in there is doing your voice.
    - You lie in your old bed and listen to the back doors of Ouzel Green, opening and shutting.
    - At teatime the lane is full of people not looking at your gate. Whatever is known of you is known by now.

  # Topics are named one by one, so that nobody passes on a secret of their own.
  over_the_counter:
  - tell: insult to Ida
  - tell: insult to Hepworth
  - tell: insult to Denis
  - tell: insult to Tadek
  - tell: mucked_in to Ida
  - tell: mucked_in to Tadek
  - tell: small to Ida
  - tell: small to Hepworth
  - tell: praised_ida to Ida
  - tell: praised_choir to Hepworth
  - tell: let_slip to Hepworth
  - tell: let_slip to Ida
  - tell: named_denis to Denis

  over_the_wall:
  - {tell: insult to Hepworth, who: Ida}
  - {tell: mucked_in to Hepworth, who: Ida}
  - {tell: owned_up to Ida, who: Hepworth}
  - {tell: named_denis to Dot, who: Ida}
  - {tell: named_denis to Denis, who: Ida}
