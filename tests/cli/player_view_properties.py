"""Checks the player's view of random games against their JSON events.

Usage: player_view_properties.py EMOBET DIALOG GAMES
"""

import csv
import io
import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

Events = list[dict[str, Any]]
EMOBET, DIALOG, GAMES = sys.argv[1], sys.argv[2], int(sys.argv[3])
JARGON = re.compile(
    r"[0-9_{}()<>=]|\.yaml|\b(exuberant|dependent|relaxed|docile|hostile"
    r"|anxious|disdainful|bored|slightly|moderately|fully|pleasure|arousal"
    r"|dominance|admiration|anger|disappointment|disliking|distress|fears?"
    r"|gloating|gratification|gratitude|happy-for|hate|hope|joy|liking|love"
    r"|pity|pride|relief|remorse|reproach|resentment|satisfaction|shame)\b"
)


def run(*arguments: str) -> str:
    return subprocess.check_output([EMOBET, *arguments], encoding="utf-8")


def rows_of(kind: str) -> Iterator[tuple[str, str]]:
    table = io.StringIO(run("strings", DIALOG).lstrip("\ufeff"))
    for row in csv.DictReader(table):
        prefix, _, key = row["id"].partition(".")
        if prefix == kind:
            yield key, row["source"]


ABOUTS = {k: t.rstrip(".").lower() for k, t in rows_of("event") if t != k}
NAMES = {key: name.lower() for key, name in rows_of("name") if key != "You"}


def random_game(seed: int) -> tuple[list[str], list[Events]]:
    """Its moves, and the events of each turn."""
    draw, moves = random.Random(seed), []
    turns: list[Events] = [[]]
    command = [EMOBET, DIALOG, "--json", "--seed", str(seed)]
    with subprocess.Popen(command, encoding="utf-8", stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as game:
        assert game.stdout
        for event in map(json.loads, game.stdout):
            turns[-1].append(event)
            if event["event"] in ("choice", "ask"):
                move = str(draw.randint(1, len(event.get("options", "1"))))
                moves.append(move if "options" in event else "=" + move)
                turns.append([])
                print(move, file=game.stdin, flush=True)
    return moves, turns


def check(text: str, seen: set[str], met: set[str]) -> None:
    rest = text.lower()
    for event in sorted(ABOUTS, key=lambda event: -len(ABOUTS[event])):
        if ABOUTS[event] in rest:
            assert ABOUTS[event] in map(ABOUTS.get, seen), f"unseen: {text}"
            rest = rest.replace(ABOUTS[event], "")
    for key, name in NAMES.items():
        is_named = re.search(rf"\b{re.escape(name)}\b", rest)
        assert key in met or not is_named, f"stranger: {text}"
    assert not JARGON.search(rest), f"jargon: {text}"


def learn(events: Events, seen: set[str], met: set[str]) -> None:
    for event in events:
        is_first_hand = not event.get("recalled") and not event.get("told_by")
        if event["event"] == "emotion" and is_first_hand:
            seen.add(event["cause"])
        if event["event"] in ("line", "emotion") and not event.get("told_by"):
            met.add(event.get("who") or "")


def check_game(seed: int) -> None:
    moves, turns = random_game(seed)
    output = run(DIALOG, "--view", "player", "--seed", str(seed),
                 "--choose", ",".join(moves), "--save", f"{seed}.json")
    printed = re.split(r"^> .*$", output, flags=re.M)
    seen: set[str] = set()
    met: set[str] = set()
    count = 0
    assert len(printed) == len(turns)
    for text, events in zip(printed, turns):
        learn(events, seen, met)
        notes = re.findall(r"^  \((.*)\)$", text, flags=re.M)
        for note in notes:
            check(note, seen, met)
        for name in NAMES.values():
            on_them = sum(n.lower().startswith(name + " ") for n in notes)
            assert on_them <= 1 + (events is turns[-1]), notes
        count += len(notes)
    with open(f"{seed}.json", encoding="utf-8") as save:
        for entry in json.load(save)["screen"]["transcript"]:
            check(entry.get("reason", ""), seen, met)
    assert count > 0


for game_seed in range(GAMES):
    print("seed", game_seed)
    check_game(game_seed)
