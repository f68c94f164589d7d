# What can happen, at its worth to an ordinary person. The NPC files say who
# sees it otherwise. Anything that must outlast the day is worth 0.5 or more.
# A desirability beyond 0.7 is grave: it lingers, and is hard to mend.
# Each `about` must read well after "because", and give nothing away.
events:
  # These befall whoever you are talking to.
  insult: {desirability: -0.6, praiseworthiness: -0.7, appeal: -0.2, about: You said a cutting thing}
  apology: {mends: [insult, blamed_coke, small], desirability: 0.4, praiseworthiness: 0.5, about: You said you were sorry}
  mucked_in: {desirability: 0.6, praiseworthiness: 0.6, about: You took your coat off and helped}
  listened: {desirability: 0.7, praiseworthiness: 0.5, appeal: 0.3, about: You took the trouble}
  levelled: {desirability: 0.4, praiseworthiness: 0.65, about: You gave a straight answer}
  soothed: {desirability: 0.55, praiseworthiness: 0.2, about: You said the comforting thing}
  blunt: {desirability: -0.3, praiseworthiness: -0.3, about: You did not mince your words}
  pried: {desirability: -0.15, praiseworthiness: -0.15, about: You asked too soon}
  fobbed_off: {desirability: -0.1, praiseworthiness: -0.4, about: You ducked the question}
  leaned_on: {desirability: -0.3, praiseworthiness: -0.4, about: You threw your weight about}
  flattery: {desirability: -0.1, praiseworthiness: -0.4, about: You laid it on thick}
  small: {desirability: -0.2, praiseworthiness: -0.5, about: You called the village small}
  asked_after_dad: {desirability: 0.55, praiseworthiness: 0.55, about: You brought up your father}
  asked_advice: {desirability: 0.55, about: You asked for advice}
  wages: {desirability: 0.65, memory: permanent, about: You offered money for Thursday}

  # Said to Dot, about someone who is not there. It reaches them as hearsay.
  praised_ida: {to: Ida, desirability: 0.9, praiseworthiness: 0.6, appeal: 0.5, about: You said the shed was Ida's doing}
  praised_choir: {to: Hepworth, desirability: 0.9, praiseworthiness: 0.6, appeal: 0.5, about: You spoke well of the choir}
  sold_tadek: {to: Tadek, desirability: -0.8, praiseworthiness: -0.7, memory: permanent, about: You made gossip of Tadek's message}

  # The boiler.
  seen_at_yard: {to: Tadek, praiseworthiness: -0.35, memory: permanent, about: You were seen helping at the coke yard}
  took_message: {to: Tadek, desirability: 0.5, memory: permanent, about: You agreed to carry a message}
  brought_message: {to: Ida, desirability: 0.4, memory: permanent, about: You brought word from Tadek}
  had_it_out: {to: Denis, desirability: 0.7, praiseworthiness: 0.6, about: "You had it out, and did not shout"}
  shielded: {to: Dot, desirability: 0.6, memory: permanent, about: You swore to keep Denis out of it}
  went_behind: {to: Dot, desirability: -0.7, praiseworthiness: -0.6, about: You took Denis to Ida without his mother}
  fetched_mother: {to: Denis, desirability: -0.7, praiseworthiness: -0.6, memory: permanent, about: You told Denis's mother}
  blamed_coke: {to: Tadek, desirability: -0.75, praiseworthiness: -0.6, about: You blamed the coke in public}
  stood_by_tadek: {to: Tadek, desirability: 0.8, praiseworthiness: 0.6, about: You stood in the gap in the queue}
  bought_coke: {to: Tadek, desirability: 0.8, praiseworthiness: 0.5, memory: permanent, about: You bought a load of coke}
  confession: {by: Denis, to: nobody, praiseworthiness: -0.8, memory: permanent, about: Denis owned to leaving the boiler}
  promised: {to: Denis, desirability: 0.9, praiseworthiness: 0.5, appeal: 0.4, about: You promised to say nothing}
  named_denis: {to: Denis, desirability: -1, praiseworthiness: -0.8, appeal: -0.4, memory: permanent, about: You told on Denis}
  told_mother: {to: Dot, desirability: -0.3, praiseworthiness: 0.7, memory: permanent, about: You went to Denis's mother first}
  trusted: {to: Denis, desirability: 0.8, praiseworthiness: 0.5, about: You handed over the fire for the night}

  took_the_blame: {to: Denis, desirability: 0.8, praiseworthiness: 0.3, about: You took the blame for the door}
  let_him_catch_it: {to: Denis, desirability: -0.5, about: You let Ida give Denis what for}

  # The roots.
  owned_up: {to: Hepworth, desirability: 0.3, praiseworthiness: 0.7, memory: permanent, about: You owned up about the stock book}
  sprang_it: {to: Hepworth, desirability: -0.8, praiseworthiness: -0.6, memory: permanent, about: You chose a cruel moment to tell it}
  let_slip: {to: Hepworth, desirability: -1, praiseworthiness: -1, appeal: -0.9, memory: permanent, about: You made gossip of Lilian's roots}
  kept_faith: {to: Ida, desirability: 0.8, praiseworthiness: 0.7, memory: permanent, about: You swore to guard Wilf's name}
  broke_faith: {to: Ida, desirability: -0.8, praiseworthiness: -0.9, about: You broke your word about Wilf's name}
  asked_leave: {to: Ida, praiseworthiness: 0.5, memory: permanent, about: You asked leave first}
  scratched: {to: Hepworth, desirability: 0.8, memory: permanent, about: You gave up the cup}

  # Prospects, each with the events that settle it.
  frost: {by: nobody, to: Denis, desirability: -0.9, likelihood: 0.7, about: The wireless promised a hard frost}
  fire_held: {by: nobody, to: Denis, disconfirms: frost, about: The fire held all night}
  frost_got_in: {by: nobody, to: Denis, confirms: frost, memory: permanent, about: The frost got into the end bay}
  dangled: {to: Hepworth, desirability: 0.9, likelihood: 0.7, appeal: 0.4, memory: permanent, about: You said you might sell}
  no_sale: {to: Hepworth, disconfirms: dangled, praiseworthiness: -0.4, about: You would not sell after all}
  refused: {to: Hepworth, desirability: -0.6, praiseworthiness: -0.4, memory: permanent, about: You turned Hepworth down in chapel}
  sang: {to: Hepworth, desirability: 0.6, appeal: 0.3, about: You took your father's place in the choir}

  # Thursday night.
  turned_out: {by: nobody, desirability: 0.8, about: The crop was pulled by candlelight}
  sent_away: {to: Tadek, desirability: -0.9, praiseworthiness: -0.5, about: You turned the lorry away}
  stripped: {to: nobody, praiseworthiness: -0.6, about: You stripped the young crowns}
  spared: {to: nobody, praiseworthiness: 0.7, about: You spared the young crowns}
