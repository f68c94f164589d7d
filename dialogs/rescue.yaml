title: The Rescue
about: >-
  Two minutes. The scene from the EmoBeT paper: the same four pleas, put to
  companions of different tempers.
include: rescue/table-1.yaml
cast:
  Wren: ../npcs/table-2.yaml
  Sunniva: ../npcs/sunniva.yaml
  Stranger: {personality: random}
scenes:
  gate:
  - The ruin is no place to enter alone. Whom do you take?
  - choice:
    - option: Wren, the paper's own NPC, who has had a bad week
      then:
      - with: Wren
    - option: Sunniva, who likes nearly everyone
      then:
      - with: Sunniva
    - option: A stranger, who is different with every seed
      then:
      - with: Stranger
  - goto: rescue
