# Companions, with two legs or four: their orders, their tempers and their remarks.
events:
  joined: {by: nobody, memory: permanent, about: They are coming with you}
  held_back: {by: nobody, memory: permanent, about: They are to keep out of fights}
  told_to_wait: {by: nobody, memory: permanent, about: They are to wait}
  asked_along: {desirability: 0.3, about: You asked for company}
  sent_home: {desirability: 0.05, about: You said to go home}

define:
  with_you: befell(joined)
  is_beast: kind != "villagers" and kind != name

scenes:
  company:
  - if: liking < 0.2 and min(since(attack), min(since(bullied), since(routed))) < 2
    then:
    - "{name} has seen enough of that stick, and will go no further with you."
    - call: part_company
    - require: false
  - first:
    - {do: stay, if: befell(told_to_wait), args: {news: ""}}
    - {do: trail, if: wounds > 0.6, args: {news: "{name} is badly hurt, and drops behind you."}}
    - do: trail
      if: in_cellar and mood(moderately anxious, fully anxious)
      args: {news: "{name} is too frightened to fight, and keeps behind you."}
    - do: follow
      if: befell(held_back) and mood(moderately hostile, fully hostile)
      args: {news: "{name} is too angry to keep out of anything, whatever you said."}
    - {do: trail, if: befell(held_back), args: {news: ""}}
    - {do: follow, args: {news: ""}}
  - first:
    - {call: objection, if: since(bullied) < 0.75}
    - {call: remark, if: in_cellar and chance(0.004)}

  part_company:
  - {set: last_day = day + 3, if: last_day == 0}   # or an old follower would join again
  - forget: joined
  - forget: tamed
  - forget: held_back
  - forget: told_to_wait

  ask_along:
  - first:
    - {set: reply = "no", if: liking < 0.35 or owes_apology}
    - if: companions >= 3
      then:
      - set: reply = "full"
      - Three is as many as your lamp will light. Someone else must be sent home first.
    - set: reply = "busy"
      if: >-
        liking < 0.5 and not trait(shirker) and (doing(fishing) or doing(farming) or doing(woodcutting)
        or doing(blacksmithing) or doing(mining) or doing(hunting) or doing(playing_music)
        or doing(shopkeeping))
    - call: fall_in

  fall_in:
  - set: reply = "yes"
  - event: asked_along
  - event: joined

  send_home:
  - event: sent_home
  - call: part_company

  orders:
  - choice:
    - You: Keep out of any fighting. I want to try talking.
      if: not befell(held_back)
      then: [event: held_back, "{name} drops back a pace."]
    - You: If anything goes for us, go for it.
      if: befell(held_back)
      then: [forget: held_back, "{name} moves up beside you."]
    - You: Wait here.
      if: with_you and not befell(told_to_wait)
      then: [event: told_to_wait, "{name} finds somewhere to sit."]
    - You: Come on, then.
      if: befell(told_to_wait) or not with_you
      then:
      - if: companions >= 3
        then: [Three is as many as your lamp will light. Someone else must wait.]
        else: [forget: told_to_wait, {event: joined, if: not with_you}, "{name} falls in beside you."]
    - option: Never mind

  pet:
  - shuffle:
    - It leans on your boot.
    - It looks at you, and then at the pocket with the pie in.
    - It seems to think that this is all its own idea.
  - call: orders

  objection:
  - first:
    - {say: "It wasn't doing anything. It was only being there. I do that.", if: name == "Denis"}
    - {say: "That one had not declared war. I mention it for the log.", if: name == "Tadek"}
    - {say: "Oh, don't, it's somebody's, it had a little face!", if: name == "Dot"}
    - {say: "Not a sparrow falls, Garside. I should think that extends to these.", if: name == "Hepworth"}
    - {narrate: "{name} looks at your stick, and then at you.", if: is_beast}
    - {say: "Steady on. It had done nowt.", if: name != "Ida"}

  remark:
  - best:
    - {say: "Fifty-five degrees. Somebody's keeping it so.", if: name == "Ida"}
    - {say: "Pick your feet up. You sound like a sack.", if: name == "Ida"}
    - {say: "That's a crown root. That thick. Mind your great feet.", if: name == "Ida" and depth == 5}
    - {say: "I shall bring the basses here. They would feel understood.", if: name == "Hepworth"}
    - {say: "Lead, kindly Garside, amid the encircling gloom.", if: name == "Hepworth"}
    - {say: "Ooh, is that damp, that's damp, wait till I tell the Co-op.", if: name == "Dot"}
    - {say: "Keep talking, love, oh, it's me, I thought it was comforting.", if: name == "Dot"}
    - {say: "It's got an echo like a record. Uh-huh. Sorry.", if: name == "Denis"}
    - {say: "I'm counting the steps. It's all right, I'm only enjoying it.", if: name == "Denis"}
    - {say: "Navigator to pilot. More dark ahead.", if: name == "Tadek"}
    - {say: "In Lwów we had such a cellar, but with plums.", if: name == "Tadek"}
    - {say: "Our mam thinks I'm at the Legion.", if: kind == "villagers"}
    - {say: "I'll want it putting in the paper that I came.", if: kind == "villagers"}
    - {say: "It's drier than our back bedroom.", if: kind == "villagers"}
    - {narrate: "{name} rides on your boot for a while.", if: kind == "Pit mouse"}
    - {narrate: "{name} has found a crumb, and shows it to everybody.", if: kind == "Pit mouse"}
    - {narrate: "{name} goes up one of your sleeves and comes down the other.", if: kind == "Ferret"}
    - {narrate: "{name} has stolen a bootlace, and wants praise.", if: kind == "Ferret"}
    - {narrate: "{name} swallows, with its eyes.", if: kind == "Toad"}
    - {narrate: "{name} hangs from your collar, and reads the way backwards.", if: kind == "Bat"}
    - {narrate: "{name} stops where the tubs used to stop, and waits to be thanked.", if: kind == "Pit pony"}
    - {narrate: "{name} leans on you. You hold on to a prop.", if: kind == "Padfoot"}
    - {say: "Awd Goggie's at the bottom. Been waiting on a Garside since 'thirty-four. Something about pudding.", if: kind == "Boggart"}
    - {say: "I turned the milk at your christening. No hard feelings.", if: kind == "Boggart"}
