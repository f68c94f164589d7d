# The NPC of Table II in Belle, Gittens and Graham. The name is ours.
name: Wren
dynamics: emobet
mood: [-0.44123, 0.12123, -0.19916]         # published
center:
  point: [-0.42095, 0.312057, -0.06579]     # published
  weight: 0.37416                           # recovered
# Recovered: what she must have felt for the table's "pride" and "reproach".
# The dialog raises each at 0.5, so a factor is twice the intensity felt.
reactions:
  pride: {gratification: 0.067196}
  reproach: {anger: 0.292104, hate: 0.313432}
