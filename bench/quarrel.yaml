# Every turn has an event, for comparing the models.
cast: {Ann: {personality: {agreeableness: 0.3}}}
events:
  insult: {desirability: -0.6, praiseworthiness: -0.8}
  praise: {desirability: 0.3, praiseworthiness: 0.3}
  gift: {desirability: 0.6, praiseworthiness: 0.4}
  sorry: {mends: insult, desirability: 0.2}
scenes:
  hall:
  - repeat:
    - choice:
      - {You: a, then: [event: insult]}
      - {You: b, then: [event: praise]}
      - {You: c, then: [event: gift]}
      - {You: d, then: [event: sorry]}
    - mood: {unpleasant: [Ann: Go.], else: [Ann: Stay.]}
