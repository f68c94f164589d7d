# yaml-language-server: $schema=../schemas/dialog.schema.json
# Everyday acts, for a story with 'model: social' and 'include: everyday-acts.yaml'.
# The step 'event: insult' has the player do one to the current NPC. This copy is yours to edit.
#
# Each comment names the strongest feeling of an NPC with no traits who has just met the player:
# slight is below 0.4, and deep is from 0.8. Traits, liking, mood and repeats change it.
events:
  # Kindness. Each wears thin if it is repeated.
  # slight joy
  greeting: {desirability: 0.15, about: You said hello}
  # slight gratitude
  thanks: {desirability: 0.2, praiseworthiness: 0.2, about: You said thank you}
  # slight joy
  compliment: {desirability: 0.35, about: You paid a compliment}
  # joy
  praise: {desirability: 0.6, about: You gave high praise}
  # slight gratitude
  small_gift: {desirability: 0.3, praiseworthiness: 0.3, about: You gave a small present}
  # gratitude
  gift: {desirability: 0.6, praiseworthiness: 0.5, about: You gave a fine present}
  # slight gratitude
  favour: {desirability: 0.35, praiseworthiness: 0.35, about: You did a favour}
  # gratitude
  help: {desirability: 0.6, praiseworthiness: 0.6, about: You helped}
  # gratitude
  comfort: {desirability: 0.5, praiseworthiness: 0.5, about: You gave comfort}
  # admiration
  honesty: {praiseworthiness: 0.5, about: You told a hard truth}
  # deep gratitude, never forgotten
  rescue: {desirability: 1, praiseworthiness: 1, about: You saved a life}

  # Wrongs. A slight one is forgotten in a day, unless it is repeated.
  # slight anger
  teasing: {desirability: -0.15, praiseworthiness: -0.15, about: You teased}
  # slight anger
  rudeness: {desirability: -0.3, praiseworthiness: -0.3, about: You were rude}
  # anger
  insult: {desirability: -0.6, praiseworthiness: -0.7, about: You were insulting}
  # deep anger
  humiliation: {desirability: -0.85, praiseworthiness: -0.85, about: You shamed someone in public}
  # slight reproach
  fib: {praiseworthiness: -0.25, about: You were caught in a fib}
  # anger
  lie: {desirability: -0.5, praiseworthiness: -0.7, about: You were caught in a lie}
  # slight anger
  pilfering: {desirability: -0.3, praiseworthiness: -0.45, about: You took a trifle}
  # anger
  theft: {desirability: -0.7, praiseworthiness: -0.8, about: You stole}
  # deep anger
  assault: {desirability: -0.85, praiseworthiness: -0.9, about: You struck someone}
  # deep anger, never forgotten
  betrayal: {desirability: -1, praiseworthiness: -1, about: You betrayed a trust}

  # Harm that is not a wrong.
  # slight distress
  refusal: {desirability: -0.3, about: You said no}
  # distress
  accident: {desirability: -0.5, about: You did harm by accident}

  # Promises and threats stay on the mind until they are settled.
  # hope
  promise: {desirability: 0.7, likelihood: 0.7, about: You made a promise}
  # after promise: satisfaction
  kept_promise: {confirms: promise, desirability: 0.4, praiseworthiness: 0.4, about: You kept your word}
  # after promise: anger
  broken_promise: {disconfirms: promise, desirability: -0.55, praiseworthiness: -0.65, about: You broke your word}
  # fear
  threat: {desirability: -0.8, likelihood: 0.7, praiseworthiness: -0.4, about: You made a threat}
  # deep fear, never forgotten
  death_threat: {desirability: -1, likelihood: 0.95, praiseworthiness: -0.7, about: You threatened to kill}
  # after threat: relief
  withdrawn_threat: {disconfirms: threat, about: You took back a threat}
  # after death_threat: relief
  mercy: {disconfirms: death_threat, about: You spared a life}

  # Apologies. 'forgiven(insult)' says whether one has worked; for the gravest wrongs it does not.
  # Add your own wrongs to these lists.
  # after insult: slight relief
  apology:
    about: You apologised
    mends: [teasing, rudeness, insult, humiliation, fib, lie, pilfering, theft, assault, betrayal,
            accident, broken_promise, threat, death_threat]
  # after theft: gratitude
  amends:
    about: You apologised, and made up for it
    desirability: 0.55
    praiseworthiness: 0.55
    mends: [teasing, rudeness, insult, humiliation, fib, lie, pilfering, theft, assault, betrayal,
            accident, broken_promise, threat, death_threat]
