# The blacksmith of Mullally's Table 5.1, where "frugal" is Gluttonous false and
# "teetotal" is Alcoholic false. The thesis gives him no Big Five traits.
name: Yuri
job: blacksmith
traits:
- frugal
- teetotal
- social
- likes_work
- dislikes_woodcutting
- dislikes_mining
- likes_hunting
- neurotic
