#!/usr/bin/env python3
"""Usage: replying.py EMOBET STORY. Plays 500 turns on the real screen.

It autosaves. Prints median milliseconds around turn 10 and turn 500: from a
key until its reply is drawn, for a player who pauses; and then for a whole
turn, for one who never does.
"""
import json
import os
import pty
import random
import re
import select
import statistics
import subprocess
import sys
import tempfile
import time

EARLY, LATE, AROUND, ROUNDS = 10, 500, 5, 3
PAUSES = 0.1, 0.0
# Ctrl-L draws the whole screen again, once the game has caught up.
REDRAW, WHOLE_SCREEN = b"\x0c", re.compile(rb"\[2J.* quit\b", re.DOTALL)


def play_on(play: list[str], choices: list[int], luck: random.Random) -> bool:
    """Makes the choices and then random ones. False if the story ends."""
    with subprocess.Popen(play + ["--json"], text=True, bufsize=1,
                          stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        events = map(json.loads, game.stdout)
        menus = (e["options"] for e in events if e["event"] == "choice")
        for turn, menu in enumerate(menus):
            if turn == LATE + AROUND:
                return True
            if turn == len(choices):
                # One key must give it, so it cannot start a longer number.
                choices.append(
                    luck.randint(len(menu) // 10 + 1, min(len(menu), 9)))
            print(choices[turn], file=game.stdin)
    return False


def long_game(play: list[str]) -> list[int]:
    luck = random.Random(1)
    choices: list[int] = []
    for _ in range(100):
        if play_on(play, choices, luck):
            return choices
        del choices[-luck.randint(1, 10):]
    sys.exit("no game of this story was long enough")


def read_screen(terminal: int) -> None:
    output = b""
    while not WHOLE_SCREEN.search(output):
        if not select.select([terminal], [], [], 10)[0]:
            sys.exit("the game did not reply")
        output += os.read(terminal, 1 << 16)


def time_game(play: list[str], choices: list[int], pause: float,
              state: str) -> list[float]:
    child, terminal = pty.fork()
    if child == 0:
        os.execve(play[0], play, os.environ | {
            "XDG_STATE_HOME": state, "TERM": "xterm", "LINES": "24",
            "COLUMNS": "80"})
    read_screen(terminal)
    waits = []
    for turn, choice in enumerate(choices):
        if min(abs(turn - EARLY), abs(turn - LATE)) <= AROUND:
            time.sleep(pause)
        start = time.perf_counter()
        os.write(terminal, b"%d" % choice)
        select.select([terminal], [], [], 10)
        drawn = time.perf_counter()
        os.write(terminal, REDRAW)
        read_screen(terminal)
        waits.append((drawn if pause else time.perf_counter()) - start)
    os.close(terminal)
    os.waitpid(child, 0)
    return waits


def main(emobet: str, story: str) -> None:
    play = [emobet, "play", story, "--seed", "1"]
    choices = long_game(play)
    for pause in PAUSES:
        rounds = []
        for _ in range(ROUNDS):
            # Not in /tmp, which may be no disk.
            with tempfile.TemporaryDirectory(dir=os.getcwd()) as state:
                rounds.append(time_game(play, choices, pause, state))
        for turn in EARLY, LATE:
            near = [wait for waits in rounds
                    for wait in waits[turn - AROUND:turn + AROUND]]
            print(f"{statistics.median(near) * 1000:.2f}", end=" ")
    print()


main(*sys.argv[1:])
