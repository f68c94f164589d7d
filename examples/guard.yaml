# Every guard of market.yaml is made from this file, and draws a personality of his own.
personality: {agreeableness: [-0.6, 0.2], conscientiousness: [0.2, 0.8]}
likes: {Ida: 0.6}
behaviour: on_watch
