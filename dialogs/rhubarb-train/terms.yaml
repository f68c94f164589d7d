# Who will come, and why not. The answer to your asking, Dot's news on Thursday
# and the night itself all read these, so they cannot disagree.
#
# Nobody can have all five: Denis cannot face Tadek until the truth is out, and
# the truth costs either Denis or his mother.
define:
  # These ask about the current NPC.
  sore: (befell(insult) and not forgiven(insult)) or (befell(blamed_coke) and not forgiven(blamed_coke))
  # Ida thaws slowly, so a little from her counts for more.
  warm: liking >= 0.1 or (name == "Ida" and liking >= -0.12) or (name == "Hepworth" and liking >= 0)
  trusts: liking >= 0.22 or (name == "Ida" and liking >= 0.12)
  devoted: liking >= 0.42 or (name == "Ida" and liking >= 0.3)
  first_call: >-
    (name == "Ida" and visits(ida) == 1) or (name == "Hepworth" and visits(hepworth) == 1)
    or (name == "Dot" and visits(dot) == 1) or (name == "Denis" and visits(denis) == 1)
    or (name == "Tadek" and visits(tadek) == 1)
  confides: trusts and not first_call
  lost: >-
    (name == "Ida" and (wilf_exposed or remembers(dangled)))
    or (name == "Hepworth" and (remembers(let_slip) or remembers(sprang_it)))
    or (name == "Dot" and (remembers(named_denis) or (Ida.remembers(confession) and not marched)))
    or (name == "Denis" and (remembers(named_denis) or marched))
    or (name == "Tadek" and remembers(sold_tadek))
  estranged: sore or lost
  # A mood is slow to turn, so what was said last decides how a scene may close.
  stung: >-
    min(min(since(leaned_on), since(fobbed_off)), since(soothed)) < 5
    or (name == "Dot" and since(blunt) < 5)
  pleased: not stung and min(min(since(listened), since(levelled)), min(since(mucked_in), since(blunt))) < 5
  shows_temper: >-
    not (estranged or (pleased and mood(unpleasant))
    or (mood(pleasant) and (stung or (first_call and heard(insult)))))
  nettled: >-
    (befell(small) and since(small) < 45 and name != "Denis" and name != "Tadek")
    or (since(wages) < 45 and (name == "Ida" or name == "Hepworth"))
  friendly: warm and not (estranged or nettled)
  cool: not (friendly or estranged)
  terms_met: >-
    early
    or (name == "Ida" and (remembers(kept_faith) or remembers(refused) or gave_leave))
    or (name == "Hepworth" and (remembers(owned_up) or remembers(scratched) or remembers(dangled)))
    or (name == "Dot" and (befell(wages) or remembers(shielded) or remembers(sold_tadek) or remembers(let_slip) or marched))
    or (name == "Denis" and you_know)
    or (name == "Tadek" and (befell(wages) or remembers(bought_coke) or cleared or carried_word))
  # Enough liking to turn out. A yes outlasts a little cooling.
  fond: trusts or (name == "Ida" and liking >= -0.04) or (name == "Hepworth" and liking >= 0.08) or (warm and (early or has(pledged, name)))
  willing: fond and terms_met and not estranged
  said_yes: willing and has(pledged, name)
  wavers: has(pledged, name) and not willing
  comes: willing and (early or has(asked, name))

  # The boiler.
  you_know: Denis.remembers(confession)
  cleared: Ida.remembers(confession) or Ida.remembers(named_denis)
  marched: Ida.remembers(confession) and (Denis.remembers(fetched_mother) or (early and Dot.remembers(told_mother)))
  holding_word: Tadek.remembers(took_message)
  carried_word: Ida.remembers(brought_message)

  # The roots.
  hepworth_knows: Hepworth.remembers(owned_up) or Hepworth.remembers(let_slip)
  gave_leave: Ida.remembers(asked_leave)
  wilf_exposed: Ida.remembers(let_slip) or (Ida.remembers(owned_up) and not gave_leave)

  # A game saved by release 1, where every goodbye was an asking and nobody had terms.
  early: visits(monday) > 0 and visits(the_sum) == 0
