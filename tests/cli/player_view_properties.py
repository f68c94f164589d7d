"""Plays random games, and checks what the player's view adds to them against the JSON events.

Usage: player_view_properties.py EMOBET DIALOG GAMES
"""

import csv
import io
import json
import random
import re
import subprocess
import sys

EMOBET, DIALOG, GAMES = sys.argv[1], sys.argv[2], int(sys.argv[3])
JARGON = re.compile(
    r"[0-9_{}()<>=]|\.yaml|\b(exuberant|dependent|relaxed|docile|hostile|anxious|disdainful|bored"
    r"|slightly|moderately|fully|pleasure|arousal|dominance|admiration|anger|disappointment"
    r"|disliking|distress|fears?|gloating|gratification|gratitude|happy-for|hate|hope|joy|liking"
    r"|love|pity|pride|relief|remorse|reproach|resentment|satisfaction|shame)\b"
)


def run(*arguments):
    return subprocess.run([EMOBET, *arguments], check=True, capture_output=True, text=True).stdout


def rows_of(prefix):
    rows = csv.DictReader(io.StringIO(run("strings", DIALOG).lstrip("\ufeff")))
    return {r["id"][len(prefix) :]: r["source"] for r in rows if r["id"].startswith(prefix)}


ABOUTS = {key: text.rstrip(".").lower() for key, text in rows_of("event.").items() if text != key}
NAMES = {key: name.lower() for key, name in rows_of("name.").items() if key != "You"}


def random_game(seed):
    """Its moves, and the events of each turn."""
    draw, moves, turns = random.Random(seed), [], [[]]
    command = [EMOBET, DIALOG, "--json", "--seed", str(seed)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
        for event in map(json.loads, game.stdout):
            turns[-1].append(event)
            if event["event"] in ("choice", "ask"):
                move = str(draw.randint(1, len(event.get("options", "1"))))
                moves.append(move if event["event"] == "choice" else "=" + move)
                turns.append([])
                print(move, file=game.stdin, flush=True)
    return moves, turns


def check(text, seen, met):
    rest = text.lower()
    for event in sorted(ABOUTS, key=lambda event: -len(ABOUTS[event])):
        if ABOUTS[event] in rest:
            assert any(ABOUTS.get(each) == ABOUTS[event] for each in seen), f"unseen: {text}"
            rest = rest.replace(ABOUTS[event], "")
    for key, name in NAMES.items():
        assert key in met or not re.search(rf"\b{re.escape(name)}\b", rest), f"stranger: {text}"
    assert not JARGON.search(rest), f"jargon: {text}"


def learn(events, seen, met):
    for event in events:
        is_first_hand = not event.get("recalled") and not event.get("told_by")
        if event["event"] == "emotion" and is_first_hand:
            seen.add(event["cause"])
        if event["event"] in ("line", "emotion") and not event.get("told_by"):
            met.add(event.get("who"))


def check_game(seed):
    moves, turns = random_game(seed)
    options = ["--seed", str(seed), "--choose", ",".join(moves), "--save", f"{seed}.json"]
    printed = re.split(r"^> .*$", run(DIALOG, "--view", "player", *options), flags=re.M)
    seen, met, count = set(), set(), 0
    assert len(printed) == len(turns)
    for text, events in zip(printed, turns):
        learn(events, seen, met)
        notes = re.findall(r"^  \((.*)\)$", text, flags=re.M)
        for note in notes:
            check(note, seen, met)
        for name in NAMES.values():
            on_them = sum(note.lower().startswith(name + " ") for note in notes)
            assert on_them <= 1 + (events is turns[-1]), notes
        count += len(notes)
    with open(f"{seed}.json", encoding="utf-8") as save:
        for entry in json.load(save)["screen"]["transcript"]:
            check(entry.get("reason", ""), seen, met)
    assert count > 0


for game_seed in range(GAMES):
    print("seed", game_seed)
    check_game(game_seed)
