/* Every number of the model but the emotions' own and the resting mood's. A row has the group, the
 * name, the range, the values in `classic` and in `social`, and the meaning. Stories use these
 * names, so none may change. A classic value of 0 or 1 often switches a rule off. */
#ifndef AFFECT_PARAMETERS_H
#define AFFECT_PARAMETERS_H

#define YEARS_IN_MINUTES (1000 * 525600.0)

// clang-format off
#define APPRAISAL_PARAMETERS(X, g) \
    X(g, trait_gain,   0, 1, 0.2, 0.2,  "How much one trait strengthens or weakens an emotion") \
    X(g, closeness,    0, 1, 0,   1,    "What befalls someone liked at L also befalls me, at this times L squared") \
    X(g, overlap,      0, 1, 0.5, 0.5,  "The share of that which takes the place of pity or happy_for") \
    X(g, sympathy,     0, 0.5, 0, 0.15, "A stranger is felt for as if liked at this times (1 + agreeableness)") \
    X(g, self_blame,   0, 1, 0,   1,    "The share of harm that I do which I am ashamed of, if it was not right to do") \
    X(g, excuse,       0.01, 1, 0.25, 0.25, "The praiseworthiness at which I blame myself for no harm") \
    X(g, blend,        0, 1, 0,   1,    "0: a compound such as anger is its larger part; 1: the mean of both, and the rest is kept") \
    X(g, wear,         0, 1, 1,   0.5,  "What each recent repeat of an event leaves of its pleasant emotions") \
    X(g, wear_half_life, 1, YEARS_IN_MINUTES, 1440, 1440, "Minutes in which the count of repeats halves") \
    X(g, suspicion,    0, 1, 0,   0.6,  "Good from someone disliked at L counts for 1 - this times L") \
    X(g, betrayal,     0, 1, 0,   0.8,  "Bad from someone liked at L counts for 1 + this times L times (its size - teasing)") \
    X(g, teasing,      0, 1, 0.6, 0.6,  "The size below which a wrong from a friend hurts less, and above which more") \
    X(g, mood_bias,    0, 1, 0,   0.25, "How much pleasure above rest strengthens good and weakens bad") \
    X(g, grave_from,   0, 1, 1,   0.7,  "The stake from which an event is grave; at a stake of 1 it is wholly so")

#define FEELING_PARAMETERS(X, g) \
    X(g, emotion_half_life,   0.001, YEARS_IN_MINUTES, 5, 5,     "Minutes in which an emotion halves, unless the NPC has its own") \
    X(g, mood_half_life,      0.001, YEARS_IN_MINUTES, 360, 360, "The same for residue and traces") \
    X(g, lingering_half_life, 0.001, YEARS_IN_MINUTES, 20160, 20160, "The same for what lingers") \
    X(g, center_gain,   0, 10,   0.6, 0.6, "How far present emotions move the mood") \
    X(g, residue_gain,  0, 10,   0.6, 0,   "What an emotion adds to the residue, in which all are pooled") \
    X(g, residue_limit, 0, 10,   1.5, 1.5, "The most residue on one axis") \
    X(g, trace_gain,    0, 1,    0,   0.6, "What an emotion adds to a trace of its own, which can be taken back") \
    X(g, trace_limit,   1, 10,   2.5, 2.5, "The most trace of one emotion") \
    X(g, soothing,      0, 1,    0,   0.9, "A pleasant emotion takes away this times its intensity of its opposites") \
    X(g, souring,       0, 1,    0,   1,   "The same for an unpleasant one") \
    X(g, lingering,     0, 1,    0,   0.8, "The share of an emotion that lingers, if its event is wholly grave") \
    X(g, suspense,      0, 1,    0,   0.4, "The share of hope or fear that lingers while its prospect is open") \
    X(g, settling,      0, 1,    0,   1,   "The share of that hope or fear that ends when the prospect is settled") \
    X(g, faded,         1e-6, 0.1, 0.005, 0.005, "Below this, a fading feeling is gone") \
    X(g, emobet_gain,   0, 10,   0.4, 0.4, "The size of a mood step under 'dynamics: emobet'")

#define MEMORY_PARAMETERS(X, g) \
    X(g, half_life,  0.001, YEARS_IN_MINUTES, 30240, 30240, "Minutes in which the strongest memory halves, unless the NPC has its own") \
    X(g, short_term, 0, YEARS_IN_MINUTES, 60, 1440, "Minutes that a short-term memory lasts") \
    X(g, strong,     0, 1,       0.5,  0.5,  "The strength from which a memory is long-term") \
    X(g, least,      0.001, 1,   0.1,  0.1,  "The strength of an event that causes no emotion") \
    X(g, forgotten,  0.001, 1,   0.05, 0.05, "The strength at which a memory is gone") \
    X(g, worth,      0, 1,       0,    1,    "An event is kept as if felt at no less than this times its written size") \
    X(g, permanence, 0, 10,      0,    1.5,  "Gravity times this slows the fading, and from 1 the memory is permanent") \
    X(g, recall,     0, 1,       0.5,  0.5,  "The share of a memory's strength that is felt on recall") \
    X(g, damping,    0, 1,       0.25, 0.25, "What one recall leaves for the next") \
    X(g, healing,    0.001, 100, 4,    4,    "The half-life of that loss, in mood half-lives") \
    X(g, faintest,   0, 1,       0.05, 0.05, "A repeated recall below this is not felt") \
    X(g, rancour,    1, 10,      1,    2,    "How much more an unforgiven wrong counts, in what comes to mind on meeting") \
    X(g, apart,      1, YEARS_IN_MINUTES, 60, 60, "Minutes apart after which a meeting prompts a recall")

#define LIKING_PARAMETERS(X, g) \
    X(g, gain,    0, 1, 0.6, 0.5, "Liking for the doer moves this share of the way, times each emotion's intensity and 'liking'") \
    X(g, gravity, 0, 10, 0,  0.7, "How much further it moves for a wholly grave event") \
    X(g, ceiling, -1, 1, 1,  0.1, "How high the smallest kindness can raise it") \
    X(g, reach,   0, 10, 0,  1.3, "That ceiling rises by this times the event's written size") \
    X(g, grudge,  0, 1, 0,   0.8, "The ceiling falls this share of the way to -1, times the square of the worst unmended hurt")

#define APOLOGY_PARAMETERS(X, g) \
    X(g, share,         0, 1, 0,    0.75, "The share of an offence that the event which 'mends' it takes back") \
    X(g, agreeableness, 0, 1, 0.25, 0.25, "That share grows by this times agreeableness") \
    X(g, gravity,       0, 1, 0.8,  0.8,  "It shrinks by this for a wholly grave offence") \
    X(g, wear,          0, 1, 0.5,  0.5,  "What each earlier apology for the same leaves of it") \
    X(g, liking,        0, 1, 0.7,  0.7,  "How much of that share of the lost liking comes back") \
    X(g, relief,        0, 1, 0.3,  0.3,  "How much of what is taken back is felt as relief") \
    X(g, forgiven,  0.001, 1, 0.3,  0.3,  "The share from which the offence is forgiven")

#define GOSSIP_PARAMETERS(X, g) \
    X(g, trust,        0, 1, 0.6,  0.6,  "How far a stranger's account is believed") \
    X(g, trust_liking, 0, 1, 0.3,  0.3,  "That grows by this times the liking for the teller") \
    X(g, care,         0, 1, 0.75, 0.75, "How much news of a stranger matters") \
    X(g, care_liking,  0, 1, 0.25, 0.25, "That grows by this times the liking for whom it befell")

#define STANCE_PARAMETERS(X, g) \
    X(g, witness,         0, 1,  0.5, 0.5,  "The share of a Plutchik stimulus that a witness takes") \
    X(g, feelings,        0, 10, 0,   1,    "Plutchik's wheel also shows each emotion, at this times its intensity cubed") \
    X(g, follow_liking,   -1, 1, -1,  0.2,  "Nobody follows who likes the player less than this") \
    X(g, follow_pleasure, -1, 1, -1,  -0.2, "Nor with less pleasure than this") \
    X(g, attack_liking,   -1, 1, 1,   0,    "Nobody attacks who likes the player more than this") \
    X(g, attack_pleasure, -1, 1, 1,   0.3,  "Nor with more pleasure than this")

#define PARAMETER_GROUPS(G) \
    G(APPRAISAL_PARAMETERS, appraisal) \
    G(FEELING_PARAMETERS, feelings) \
    G(MEMORY_PARAMETERS, memories) \
    G(LIKING_PARAMETERS, likes) \
    G(APOLOGY_PARAMETERS, apology) \
    G(GOSSIP_PARAMETERS, gossip) \
    G(STANCE_PARAMETERS, stance)
// clang-format on

#endif
