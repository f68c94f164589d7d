# Prints the city, a story the size of a commercial game: about 500,000 words by default.
# A hub leads to districts of ten NPCs, each with `topics` once-only topics. Each topic ends with
# `gossip` steps that pass news on. `cast` and `events` may be set too.

# Not rand(), which differs from one awk to another.
function below(count) {
    luck = luck * 16807 % 2147483647
    return luck % count
}

function prose(count,    text) {
    text = "So"
    while (--count > 0)
        text = text " " words[below(3000)]
    return text "."
}

function arms(first, second) {
    print "  - mood:"
    print "      " first ":\n      - say: " prose(11)
    print "      " second ":\n      - say: " prose(11)
    print "      else:\n      - say: " prose(11)
}

function topic(npc, number,    i) {
    print "  topic_" npc "_" number ":"
    for (i = 0; i < 7; i++)
        print "  - N" npc ": " prose(14)
    print "  - choice:"
    for (i = 0; i < 3; i++) {
        print "    - You: " prose(8) "\n      then:\n      - event: e" below(events)
        print "      - set: v" below(500) " += 1\n      - N" npc ": " prose(14)
    }
    for (i = 0; i < gossip; i++)
        print "  - tell: You to N" (npc + 1 + below(cast - 1)) % cast
    arms("hostile, disdainful", "anxious, bored")
}

# A real story has arms that nobody can get, such as the first of these.
function visit(npc,    i) {
    print "  visit_" npc ":"
    arms("fully relaxed", "unpleasant")
    print "  - repeat:\n    - choice:"
    for (i = 0; i < topics; i++) {
        print "      - You: " prose(7) "\n        once: true"
        if (i % 3 == 2)
            print "        if: v" below(500) " > 0"
        print "        then: [call: topic_" npc "_" i "]"
    }
    print "      - You: Goodbye.\n        then:\n        - leave:"
    for (i = 0; i < topics; i++)
        topic(npc, i)
}

function definitions(    i) {
    print "clock: Monday 08:00\ncast:"
    for (i = 0; i < cast; i++)
        print "  N" i ": {personality: {agreeableness: " (below(121) - 60) / 100 "}}"
    print "events:"
    for (i = 0; i < events; i++)
        print "  e" i ": {desirability: " (i % 2 ? "-" : "") "0.6, praiseworthiness: " \
            (i % 2 ? "-" : "") "0.5}"
    print "vars:"
    for (i = 0; i < 500; i++)
        print "  v" i ": 0"
}

function hub(    i) {
    print "scenes:\n  hub:\n  - repeat:\n    - choice:"
    for (i = 0; i < cast / 10; i++)
        print "      - {option: District " i ", then: [call: district_" i "]}"
    print "      - {option: Sleep, then: [wait: 20 hours]}"
    print "      - {option: Finish, if: v0 > 3 and v1 > 3, then: [end: done]}"
    for (i = 0; i < cast; i++) {
        if (i % 10 == 0)
            print "  district_" i / 10 ":\n  - choice:"
        print "    - {option: Visit N" i ", then: [{call: visit_" i ", with: N" i "}]}"
    }
}

BEGIN {
    topics = topics ? topics : 25
    cast = cast ? cast : 100
    events = events ? events : 300
    gossip = gossip ? gossip : 1
    luck = 1
    for (word = 0; word < 3000; word++)
        for (size = 1 + below(3); size > 0; size--)
            words[word] = words[word] substr("bcdfghlmnprstw", 1 + below(14), 1) \
                substr("aeiou", 1 + below(5), 1)
    definitions()
    hub()
    for (person = 0; person < cast; person++)
        visit(person)
}
