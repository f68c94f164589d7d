# Twenty everyday situations, written by a language model that had seen neither the rules nor any
# result. A scene holds if it ends in `ok`. docs/model.md says how many do.
model: social
vars: {a: 0, b: 0, c: 0}
cast:
  Nora: {}
  Owen: {}
  Priya: {}
  Mum: {likes: {You: 0.8, Nora: 0.9}}
  Buddy: {likes: {You: 0.7, Nora: 0.6}}
  Rival: {likes: {Nora: -0.7}}
  Foe: {likes: {You: -0.7}}
  Worrier: {personality: {neuroticism: 0.8}}
  Steady: {personality: {neuroticism: -0.8}}
  Gentle: {personality: {agreeableness: 0.8}}
  Prickly: {personality: {agreeableness: -0.8}}
events:
  bring_coffee: {desirability: 0.2, praiseworthiness: 0.2}
  help_move_house: {desirability: 0.5, praiseworthiness: 0.5}
  mock_in_public: {desirability: -0.5, praiseworthiness: -0.5}
  sorry_for_mocking: {mends: mock_in_public}
  snap_at_them: {desirability: -0.25, praiseworthiness: -0.25}
  steal_savings: {desirability: -0.85, praiseworthiness: -0.9}
  break_vase_by_accident: {desirability: -0.5, praiseworthiness: -0.05}
  break_vase_on_purpose: {desirability: -0.5, praiseworthiness: -0.7}
  stand_them_up: {desirability: -0.4, praiseworthiness: -0.4}
  sorry_for_standing_up: {mends: stand_them_up}
  pull_from_river: {desirability: 0.95, praiseworthiness: 0.9}
  cheat_nora: {to: Nora, desirability: -0.6, praiseworthiness: -0.7}
  nora_loses_job: {by: nobody, to: Nora, desirability: -0.7}
  nora_wins_prize: {by: nobody, to: Nora, desirability: 0.6}
  owen_runs_over_noras_bike: {by: Owen, to: Nora, desirability: -0.5, praiseworthiness: -0.5}
  buddy_loses_noras_ring: {by: Buddy, to: Nora, desirability: -0.6, praiseworthiness: -0.5}
  owen_earns_diploma: {by: Owen, to: Owen, desirability: 0.6, praiseworthiness: 0.6}
  raffle_win: {by: nobody, desirability: 0.6}
  lump_may_be_cancer: {by: nobody, desirability: -0.85, likelihood: 0.5}
  lump_is_harmless: {by: nobody, disconfirms: lump_may_be_cancer}
  job_nearly_certain: {by: nobody, desirability: 0.6, likelihood: 0.9}
  certain_job_falls_through: {by: nobody, disconfirms: job_nearly_certain}
  job_long_shot: {by: nobody, desirability: 0.6, likelihood: 0.1}
  long_shot_falls_through: {by: nobody, disconfirms: job_long_shot}
  layoffs_rumoured: {by: nobody, desirability: -0.6, likelihood: 0.5}
  laid_off: {by: nobody, confirms: layoffs_rumoured}
  spouse_dies: {by: nobody, desirability: -1}
  miss_the_bus: {by: nobody, desirability: -0.2}
  find_a_coin: {by: nobody, desirability: 0.2}
  offered_dream_job_abroad: {by: nobody, desirability: 0.7}
  must_give_up_the_dog: {by: nobody, desirability: -0.6}
scenes:
  accident_or_spite:
  # You break Nora's vase by accident and Owen's on purpose. Both are upset, but Owen is far angrier and holds it against you more.
  - with: Nora
  - event: break_vase_by_accident
  - require: feels(distress) > 0.1
  - set: a = feels(anger)
  - set: b = liking
  - with: Owen
  - event: break_vase_on_purpose
  - require: feels(anger) > a + 0.1
  - require: liking < b - 0.05
  - end: ok

  bad_news_among_friend_stranger_and_rival:
  # Nora loses her job. Her mother aches for her more than a stranger does, her rival is quietly pleased, and nobody blames you.
  - with: Nora, Mum, Owen, Rival
  - event: nora_loses_job
  - require: Mum.feels(pity) > 0.2 and Mum.feels(pity) > Owen.feels(pity)
  - require: Rival.feels(gloating) > Rival.feels(pity)
  - require: Owen.feels(gloating) < 0.05
  - require: Nora.pleasure < Owen.pleasure
  - require: abs(Nora.liking) < 0.05
  - end: ok

  a_prize_pleases_mother_and_galls_the_rival:
  # Nora wins a prize. Her mother's day is brighter and her rival's is sourer.
  - with: Nora, Mum, Rival
  - set: a = Mum.pleasure
  - set: b = Rival.pleasure
  - event: nora_wins_prize
  - require: Mum.feels(happy_for) > 0.2 and Mum.pleasure > a
  - require: Rival.feels(resentment) > 0.1 and Rival.pleasure < b
  - end: ok

  the_all_clear_after_a_week_of_dread:
  # Nora waits a week for a biopsy result. She is still uneasy days in, and the all-clear brings great relief.
  - with: Nora
  - event: lump_may_be_cancer
  - require: feels(fear) > 0.2
  - wait: 6 days
  - require: pleasure < -0.02 or feels(fear) > 0.05
  - wait: 1 day
  - set: a = pleasure
  - event: lump_is_harmless
  - require: feels(relief) > 0.25 and feels(fear) < 0.05
  - require: pleasure > a
  - end: ok

  the_sure_thing_hurts_more_to_lose:
  # Nora was all but promised a job; Owen only took a long shot. Neither gets it, and Nora is much more disappointed.
  - {event: job_nearly_certain, with: Nora}
  - {event: job_long_shot, with: Owen}
  - require: Nora.feels(hope) > Owen.feels(hope)
  - wait: 2 days
  - {event: certain_job_falls_through, with: Nora}
  - {event: long_shot_falls_through, with: Owen}
  - require: Nora.feels(disappointment) > Owen.feels(disappointment) + 0.1
  - require: Nora.pleasure < Owen.pleasure
  - end: ok

  layoffs_for_the_worrier_and_the_calm_one:
  # Layoffs are rumoured and the worrier is more afraid than the calm colleague. When it happens, even the calm one feels worse than before.
  - with: Worrier, Steady
  - set: a = Steady.pleasure
  - {event: layoffs_rumoured, with: Worrier}
  - {event: layoffs_rumoured, with: Steady}
  - require: Worrier.feels(fear) > Steady.feels(fear) + 0.05
  - wait: 3 days
  - {event: laid_off, with: Worrier}
  - {event: laid_off, with: Steady}
  - require: Worrier.feels(fears_confirmed) > 0.1 and Steady.feels(fears_confirmed) > 0.05
  - require: Steady.pleasure < a and Worrier.pleasure < Steady.pleasure
  - end: ok

  grief_outlasts_a_missed_bus:
  # Nora is widowed and Owen misses a bus. A week later he is fine and she is still low; years later she is doing better.
  - {event: spouse_dies, with: Nora}
  - {event: miss_the_bus, with: Owen}
  - wait: 7 days
  - require: abs(Owen.pleasure) < 0.05
  - require: Nora.pleasure < -0.1
  - set: a = Nora.pleasure
  - wait: 4 years
  - require: Nora.pleasure > a and Nora.remembers(spouse_dies)
  - end: ok

  a_coin_is_no_comfort_on_the_worst_day:
  # An hour after losing her husband Nora finds a coin. She is still miserable.
  - with: Nora
  - event: spouse_dies
  - wait: 1 hour
  - event: find_a_coin
  - require: pleasure < -0.15
  - require: mood(unpleasant)
  - end: ok

  an_apology_helps_but_does_not_earn_credit:
  # You mock Nora and Owen and apologise only to Nora. Next day she thinks better of you than he does, but no better than before it all.
  - with: Nora, Owen
  - {event: mock_in_public, with: Nora}
  - {event: mock_in_public, with: Owen}
  - wait: 10 minutes
  - set: a = Nora.feels(anger)
  - {event: sorry_for_mocking, with: Nora}
  - require: Nora.feels(anger) < a
  - wait: 1 day
  - require: Nora.liking > Owen.liking + 0.02
  - require: Nora.liking <= 0.02
  - require: Nora.remembers(mock_in_public) and not Owen.forgiven(mock_in_public)
  - end: ok

  sorry_wears_thin:
  # You stand Nora up and apologise, week after week. After five times she likes you clearly less than after the first.
  - with: Nora
  - event: stand_them_up
  - event: sorry_for_standing_up
  - set: a = liking
  - repeat: [require: c < 4, wait: 7 days, event: stand_them_up, event: sorry_for_standing_up, set: c += 1]
  - require: liking < a - 0.08 and liking < 0
  - end: ok

  the_daily_coffee_becomes_routine:
  # You bring Owen coffee every morning. He grows fond of you, but the fifteenth cup delights him less than the first, and it counts for less than saving Nora's life.
  - with: Owen
  - event: bring_coffee
  - set: a = feels(joy)
  - set: b = liking
  - repeat: [require: c < 14, wait: 1 day, event: bring_coffee, set: c += 1]
  - require: feels(joy) < a and liking > b
  - {event: pull_from_river, with: Nora}
  - require: Nora.liking > Owen.liking
  - end: ok

  coffee_does_not_repay_a_theft:
  # You steal Nora's savings, then bring her coffee for a week. She still dislikes you.
  - with: Nora
  - event: steal_savings
  - repeat: [require: c < 7, wait: 1 day, event: bring_coffee, set: c += 1]
  - require: liking < -0.15
  - require: not forgiven(steal_savings)
  - end: ok

  friendship_survives_a_snap_but_not_a_robbery:
  # An old friend shrugs off one sharp word. Stealing his savings wrecks the friendship.
  - with: Buddy
  - event: snap_at_them
  - wait: 2 days
  - require: liking > 0.5
  - event: steal_savings
  - require: feels(anger) > 0.3
  - wait: 1 day
  - require: liking < 0.2
  - end: ok

  one_favour_does_not_win_an_enemy:
  # You help an enemy and a stranger move house. The enemy thaws a little but is no friend yet; the stranger now likes you.
  - with: Foe, Owen
  - set: a = Foe.liking
  - {event: help_move_house, with: Foe}
  - {event: help_move_house, with: Owen}
  - require: Foe.liking > a and Foe.liking < 0
  - require: Owen.liking > 0.05 and Owen.feels(gratitude) > 0.15
  - end: ok

  word_reaches_her_mother:
  # You cheat Nora in private. Her mother knows nothing until told, then thinks less of you; a stranger who is told minds less than Nora does.
  - with: Nora
  - set: a = Mum.liking
  - event: cheat_nora
  - require: not Mum.remembers(cheat_nora) and abs(Mum.liking - a) < 0.01
  - wait: 2 hours
  - tell: cheat_nora to Mum
  - require: Mum.remembers(cheat_nora) and Mum.liking < a - 0.05
  - tell: cheat_nora to Priya
  - require: Priya.liking < 0 and Priya.liking > Nora.liking
  - end: ok

  blame_goes_to_the_one_who_did_it:
  # Owen carelessly drives over Nora's bicycle while you stand by. She is angry with him, not with you, and feels no shame herself.
  - with: Nora, Owen
  - event: owen_runs_over_noras_bike
  - require: Nora.feels(anger) > 0.15 and Nora.likes(Owen) < -0.03
  - require: abs(Nora.liking) < 0.03 and Nora.feels(shame) < 0.05
  - end: ok

  guilt_at_letting_a_friend_down:
  # Buddy carelessly loses the ring his friend Nora lent him. He feels guilty and low, and likes her no less for it.
  - with: Buddy, Nora
  - set: a = Buddy.pleasure
  - set: b = Buddy.likes(Nora)
  - event: buddy_loses_noras_ring
  - require: Buddy.feels(shame) + Buddy.feels(remorse) > 0.2
  - require: Buddy.pleasure < a and Buddy.likes(Nora) >= b - 0.02
  - require: Buddy.feels(anger) < Nora.feels(anger)
  - end: ok

  earned_success_and_plain_luck:
  # Owen earns a diploma and Priya wins a raffle. Both are glad, but only he is proud, and neither has you to thank.
  - {event: owen_earns_diploma, with: Owen}
  - {event: raffle_win, with: Priya}
  - require: Owen.pleasure > 0 and Priya.pleasure > 0
  - require: Owen.feels(pride) + Owen.feels(gratification) > 0.2
  - require: Priya.feels(pride) < 0.05 and Priya.feels(gratitude) < 0.05
  - require: abs(Owen.liking) < 0.05 and abs(Priya.liking) < 0.05
  - end: ok

  the_gentle_and_the_prickly_take_an_insult:
  # You mock a gentle soul and a prickly one and later apologise. The prickly one is angrier at the time and cooler towards you a week on.
  - with: Gentle, Prickly
  - set: a = Gentle.liking
  - set: b = Prickly.liking
  - {event: mock_in_public, with: Gentle}
  - {event: mock_in_public, with: Prickly}
  - require: Prickly.feels(anger) > Gentle.feels(anger)
  - wait: 1 day
  - {event: sorry_for_mocking, with: Gentle}
  - {event: sorry_for_mocking, with: Prickly}
  - wait: 7 days
  - require: Prickly.liking - b < Gentle.liking - a
  - end: ok

  a_bittersweet_move:
  # Nora gets her dream job abroad but must give up her dog. She is glad and sad at once, and less happy than Owen, who gets such a job at no cost.
  - with: Nora, Owen
  - {event: offered_dream_job_abroad, with: Nora}
  - {event: offered_dream_job_abroad, with: Owen}
  - {event: must_give_up_the_dog, with: Nora}
  - require: Nora.feels(joy) > 0.15 and Nora.feels(distress) > 0.15
  - wait: 20 minutes
  - require: Nora.pleasure < Owen.pleasure
  - end: ok
