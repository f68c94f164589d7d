# A guard with a behaviour. Press v as you play to watch his tree run, and e there to change his
# mood. No reply moves him directly: each is an event, and his tree does the rest.
title: Night Watch
about: Two minutes. Your goose is in the pound, and the constable has the key. Press v to watch him think.
model: social
clock: Sunday 23:30
vars: {post: gate}           # where he is: gate, lane, hedge or heel
cast:
  Dunnock:
    personality: {conscientiousness: 0.5, neuroticism: 0.3}
    mood: [0.1, -0.15, 0.05]
    behaviour: on_watch
events:
  insult: {desirability: -0.6, praiseworthiness: -0.8, about: You compared him to the goose}
  apology: {mends: insult, about: You took it back}
  pie: {desirability: 0.8, praiseworthiness: 0.7, about: You gave him your supper}
  moan: {by: nobody, desirability: -1, likelihood: 0.9, about: Something moaned among the graves}
  theft: {desirability: -0.3, praiseworthiness: -0.3, about: You were at the lock}

scenes:
  pound:
  - with: Dunnock
  - narrate: >-
      Duchess was taken up on Friday for biting the curate. The fine is a guinea,
      or she is sold in the morning, by weight. You have fourpence and a pork pie.
  - Dunnock: Move along. It's bad enough having to go past that churchyard.
  - repeat:
    - choice:
      - {You: I've seen that goose guard a gate better., if: post != "hedge", then: [event: insult]}
      - You: That was unfair. She has more neck to work with.
        if: remembers(insult) and not remembers(apology)
        then: [event: apology]
      - You: Cold night, Constable. Could you do anything with a pie?
        if: post == "gate" and not remembers(pie)
        then: [event: pie]
      - {option: Moan into the churchyard drainpipe, if: post == "lane", then: [event: moan]}
      - {option: Stand about innocently, then: [narrate: "{cycle ? You read the notices. | An owl goes by.}", wait: 2 minutes]}
      - {option: Try the lock, then: [call: lock]}
  lock:
  - if: post == "hedge"
    then:
    - narrate: The key lies where he dropped it. Duchess sails past his hedge, white and hissing. He will tell it all his life.
    - end: haunted
  - if: post == "heel"
    then:
    - Dunnock (studying the moon): It wants lifting as you turn it. I've often meant to report that.
    - end: overlooked
  - narrate: "{post == 'lane' ? He is well down the lane, but Duchess knows you, and says so. | He is standing next to it.}"
  - if: remembers(theft)
    then:
    - narrate: The parish has only the one lock-up. Duchess moves over, a little.
    - end: reunited
  - event: theft

  on_watch:
  - priority:                # at each tick, an earlier step may take over from a later one
    - while: since(theft) < 4
      then:
      - Dunnock: That's once. I don't count to three.
      - set: post = "gate"
      - {do: stand_over_you, takes: 10 minutes}
    - mood:                  # in any other mood it fails, and the next step is tried
        anxious:
        - Dunnock (over the hedge): I'll just fetch the vicar!
        - set: post = "hedge"
        - {do: flee, takes: 6 minutes}
        hostile:
        - Dunnock (rolling a sleeve): Right. Horse trough.
        - set: post = "gate"
        - {do: fight, takes: 3 minutes}
        - narrate: It is colder than it looks. He seems the better for it.
        - feel: gratification 0.6
    - if: liking > 0.1 and mood(pleasant)
      then:
      - set: post = "heel"
      - Dunnock (at your elbow): "{cycle ? Nobody stops to talk, as a rule. | Was that nutmeg?}"
      - {do: follow, takes: 6 minutes, while: mood(pleasant)}
    - call: round
  round:
  - Dunnock (back at the gate): Still here?
    if: post != "gate"
  - set: post = "gate"
  - {do: guard_the_gate, takes: 3 minutes}
  - Dunnock (down the lane): "{cycle ? All's well! | All's much the same!}"
  - set: post = "lane"
  - {do: patrol, takes: 4 minutes}
