# Prints the ladder: `scenes` scenes, each with a line, two options that change the mood, and a
# reply that the mood picks. `format` is yaml or ink. `extras` more NPCs stay out of it,
# each with a mood that fades, a memory and a daily routine.

function yaml_cast(    i) {
    print "cast:\n  Marta: {personality: {agreeableness: 0.2}}"
    for (i = 1; i <= extras; i++)
        print "  E" i ": {mood: [0.5, 0.5, 0], memories: {fair: {emotion: joy}}, job: random}"
    print "scenes:"
}

function yaml_scene(i) {
    print "  rung_" i ":"
    print "  - Marta: This is rung " i " of the ladder, and the view is much the same."
    print "  - choice:"
    print "    - You: What a fine ladder you keep."
    print "      then:"
    print "      - feel: joy 0.25"
    print "    - You: This ladder is a disgrace."
    print "      then:"
    print "      - feel: anger 0.25"
    print "  - mood:"
    print "      pleasant:"
    print "      - Marta: Up you go, then, and mind your head."
    print "      else:"
    print "      - Marta: Climb or come down, but do it quietly."
    print (i < scenes ? "  - goto: rung_" (i + 1) : "  - end: top")
}

# Three floats stand in for the mood, in eighths, since inkjs 2.4.0 misreads some other literals.
function ink_scene(i) {
    print "=== rung_" i " ==="
    print "Marta: This is rung " i " of the ladder, and the view is much the same."
    print "+ What a fine ladder you keep."
    print "  ~ p += 0.375\n  ~ a += 0.25\n  ~ d += 0.125"
    print "+ This ladder is a disgrace."
    print "  ~ p -= 0.5\n  ~ a += 0.625\n  ~ d += 0.25"
    print "- { p >= 0:"
    print "    Marta: Up you go, then, and mind your head."
    print "  - else:"
    print "    Marta: Climb or come down, but do it quietly."
    print "  }"
    print (i < scenes ? "-> rung_" (i + 1) : "-> END")
}

BEGIN {
    if (format == "ink")
        print "VAR p = 0.125\nVAR a = 0.125\nVAR d = 0.125\n-> rung_1"
    else
        yaml_cast()
    for (i = 1; i <= scenes; i++)
        if (format == "ink")
            ink_scene(i)
        else
            yaml_scene(i)
}
