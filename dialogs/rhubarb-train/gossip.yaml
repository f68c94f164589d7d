# Gossip runs along ties that Dot describes to the player. The order is the
# speed: she passes on what she knew already, and only then collects, so a word
# to Dot is round in one night and a word to anyone else takes two.
scenes:
  gossip:
  - {call: over_the_counter, who: Dot}
  - call: over_the_wall
  - {tell: insult to Dot, who: Hepworth}
  - {tell: owned_up to Dot, who: Hepworth}
  - {tell: insult to Dot, who: Denis}
  - {tell: mucked_in to Dot, who: Denis}
  - {tell: trusted to Dot, who: Denis}
  - {event: broke_faith, with: Ida, if: Ida.remembers(kept_faith) and wilf_exposed and not Ida.remembers(broke_faith)}
  - event: seen_at_yard
    with: Ida
    if: Tadek.befell(mucked_in) and not (cleared or Ida.remembers(seen_at_yard))
  - cycle:
    - narrate: Late on, you see Ida and Hepworth at their party wall, two shapes with their arms folded. Then he sets off for his haddock.
      if: day == 1
    - narrate: The chip shop window is steamed up until eleven. Somebody in there is doing your voice.
      if: day == 2 and hour > 12
    - narrate: You lie in your old bed and listen to the back doors of Ouzel Green, opening and shutting.
      if: day == 3 and hour > 12
    - narrate: At teatime the lane is full of people not looking at your gate. Whatever is known of you is known by now.
      if: day == 4

  # Hepworth's own tree. His mood at closing time decides which tales Dot gets.
  haddock:
  - wait: until 22:30
  - set: grumbled = false
  - if: day < 4
    then:
    - mood:
        pleasant:
        - tell: listened to Dot
        - tell: sang to Dot
        else:
        - set: grumbled = liking < 0
        - tell: leaned_on to Dot
        - tell: blunt to Dot
        - tell: refused to Dot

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
  - tell: praised_ida to Hepworth
  - tell: praised_choir to Ida
  - tell: sold_tadek to Tadek
  - tell: let_slip to Hepworth
  - tell: let_slip to Ida
  - tell: named_denis to Denis

  over_the_wall:
  - {tell: insult to Hepworth, who: Ida}
  - {tell: mucked_in to Hepworth, who: Ida}
  - {tell: owned_up to Ida, who: Hepworth}
  - {tell: scratched to Ida, who: Hepworth}
  - {tell: named_denis to Dot, who: Ida}
  - {tell: named_denis to Denis, who: Ida}
