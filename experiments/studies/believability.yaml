# Does a model of feeling make a character more believable? Belle, Gittens and Graham leave this
# as future work in "A Framework for Creating Non-Player Characters That Make
# Psychologically-Driven Decisions". No person has taken this study yet.
#
# The conditions change what the character says, and not how much. These figures come from 200
# lists of random choices, each played in all three conditions; tests/cli/believability.test
# repeats the count. A game has 10 choices, and the model picks 11 replies and the ending.
#
# Any option:
#   social and classic   differ in  99% of games, in 4.2 lines a game
#   social and no_mood   differ in 100% of games, in 5.2 lines a game
#   classic and no_mood  differ in 100% of games, in 8.1 lines a game
#   social               722 words (707 to 735)
#   classic              723 words (711 to 738)
#   no_mood              724 words (711 to 737)
# Only the polite options:
#   social and classic   differ in 100% of games, in 4.1 lines a game
#   social and no_mood   differ in 100% of games, in 5.1 lines a game
#   classic and no_mood  differ in 100% of games, in 8.2 lines a game
#   social               727 words (716 to 737)
#   classic              729 words (719 to 740)
#   no_mood              728 words (717 to 739)
#
# The questions are our own wording, not a validated scale. The score `believability` is the
# main outcome. `moody` is the manipulation check, and should be lowest in no_mood.
#
# Before you run it, add a way to reach you to the consent text, and whatever your ethics board
# requires. One story and one character cannot show that a result holds for others.
title: A short story with choices
story: homemade.yaml
design: between

conditions:
  social: {model: social}
  classic: {model: classic}
  no_mood: {model: social, set: mood=false}

consent: >
  This is a study of how people see the characters in interactive stories. You will play a
  short story and answer seven questions about it. That takes under ten minutes. The story has
  a small quarrel in it, and nothing worse.


  There are several versions of the story. You will be told how they differ at the end.


  We record your participant number, the version you get, when you start, the lines you see,
  your choices, your answers, and the time you take for each. We do not ask for your name. The
  records may be published, including what you type, so please write nothing that could
  identify you or anyone else.


  Taking part is voluntary. You may stop at any time, and need give no reason. What was
  recorded until then is kept, unless you ask for it to be deleted. To withdraw, give your
  participant number to the person who invited you, at any time before the results are
  published. That person can also answer your questions.


  Go on only if you are 18 or over and agree to this.

instructions: >
  Read at your usual pace. At each menu, choose what you would say or do. There are no right
  answers, and you cannot take a choice back.


  Afterwards you will be asked about Bridie, the other person in the story.

questions:
  believable:
    ask: Bridie behaved as a real person might.
    scale: [1, 7]
    low: Strongly disagree
    high: Strongly agree
  responsive:
    ask: What I said and did made a difference to how Bridie treated me.
    scale: [1, 7]
    low: Strongly disagree
    high: Strongly agree
  mechanical:
    ask: Bridie's replies felt mechanical.
    reversed: true
    scale: [1, 7]
    low: Strongly disagree
    high: Strongly agree
  consistent:
    ask: The way Bridie treated me on Friday fitted what had happened earlier in the week.
    scale: [1, 7]
    low: Strongly disagree
    high: Strongly agree
  enjoyed:
    ask: I enjoyed the story.
    scale: [1, 7]
    low: Strongly disagree
    high: Strongly agree
  moody:
    ask: Bridie's mood went up and down during the story.
    scale: [1, 7]
    low: Strongly disagree
    high: Strongly agree
  moment:
    ask: Was there a moment when Bridie did not react as you expected? If so, what happened?
    text: true

scores:
  believability: [believable, responsive, mechanical, consistent]

debrief: >
  All of Bridie's lines were written in advance, and a computer model of her
  feelings chose among them. You had one of three models. In one, her feelings simply add up.
  In another, she also tires of compliments, and holds a grudge until she gets an apology. The
  third is like the second, but her mood never changes. We want to know which makes her most
  believable.


  Every reply to the misspelt sign put the blame on Bridie. That was the story's doing, and
  says nothing about you.


  Please do not describe the study to anyone who may take part. To have your record deleted,
  give your participant number to the person who invited you.
