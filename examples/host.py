#!/usr/bin/env python3
"""Plays toll.yaml as host.c does, through ctypes: python3 host.py toll.yaml

Set LD_LIBRARY_PATH if libemobet is not where the system looks for libraries.
"""

import itertools
import os
import sys
from ctypes import (CDLL, POINTER, Structure, byref, c_bool, c_char_p,
                    c_double, c_int, c_size_t, c_uint, c_uint64, c_void_p)

OK = 0
LINE, EMOTION, BRANCH, CHOICE, SIGNAL, END, FAULT = range(7)


# The library owns its structs, so each may stop at the last field we read.
class Problem(Structure):
    _fields_ = [("is_error", c_bool), ("file", c_char_p), ("line", c_uint),
                ("column", c_uint), ("message", c_char_p)]


class Event(Structure):
    _fields_ = [("kind", c_int), ("who", c_char_p), ("name", c_char_p),
                ("text", c_char_p), ("file", c_char_p), ("line", c_uint),
                ("minutes", c_double), ("options", POINTER(c_char_p)),
                ("option_count", c_size_t), ("mood", c_double * 3),
                ("mood_name", c_char_p), ("mood_strength", c_char_p)]


def open_library() -> CDLL:
    library = CDLL("libemobet.so.0")
    handle, out = c_void_p, POINTER(c_void_p)

    def declare(name: str, result: type | None, *arguments: type) -> None:
        function = getattr(library, "emobet_" + name)
        function.restype, function.argtypes = result, arguments

    declare("problems_new", handle)
    declare("problems_get", POINTER(Problem), handle, c_size_t)
    declare("story_open", c_int, c_char_p, handle, out)
    declare("game_new", handle, handle, c_uint64)
    declare("game_next", POINTER(Event), handle)
    declare("game_choose", c_int, handle, c_size_t)
    declare("game_report", c_int, handle, handle)
    declare("game_get_number", c_int, handle, c_char_p, POINTER(c_double))
    declare("game_set_number", c_int, handle, c_char_p, c_double)
    declare("game_save", c_int, handle, POINTER(c_char_p))
    declare("game_load", c_int, handle, c_char_p, c_size_t, handle, out)
    for kind in "problems", "story", "game", "save":
        declare(kind + "_free", None, handle)
    return library


lib = open_library()


def show(event: Event) -> None:
    if event.kind == LINE and event.who:
        print(f"{event.name.decode()}: {event.text.decode()}")
    elif event.kind == LINE:
        print(event.text.decode())
    elif event.kind == EMOTION:
        print(f"({event.name.decode()} is now {event.mood_strength.decode()}"
              f" {event.mood_name.decode()}.)")
    elif event.kind == SIGNAL and event.text == b"open_gate":
        print("*** The gate swings open. ***")


class Host:
    def __init__(self, path: str) -> None:
        self.problems = c_void_p(lib.emobet_problems_new())
        self.story, self.game, self.saved = c_void_p(), c_void_p(), b""
        if lib.emobet_story_open(os.fsencode(path), self.problems,
                                 byref(self.story)) == OK:
            self.game = c_void_p(lib.emobet_game_new(self.story, 1))

    def save(self) -> None:
        text = c_char_p()
        if lib.emobet_game_save(self.game, byref(text)) != OK:
            print("Could not save.")
            return
        self.saved = text.value or b""
        lib.emobet_save_free(text)
        print("Saved.")

    def load(self) -> None:
        game = c_void_p()
        if not self.saved or lib.emobet_game_load(
                self.story, self.saved, len(self.saved), self.problems,
                byref(game)) != OK:
            print("Could not load.")
            return
        lib.emobet_game_free(self.game)
        self.game = game
        print("Loaded.")

    def ask(self, menu: Event) -> bool:
        """False at the end of input."""
        for i in range(menu.option_count):
            print(f"  {i + 1} {menu.options[i].decode()}")
        print("A number, s to save, or l to load?")
        answer = sys.stdin.readline()
        if not answer:
            return False
        if answer[0] == "s":
            self.save()
        elif answer[0] == "l":
            self.load()
        elif (not answer.strip().isdecimal()
              or lib.emobet_game_choose(self.game, int(answer) - 1) != OK):
            print("That is not an option.")
        return True

    def play(self) -> bool:
        """False after a fault in the story."""
        lib.emobet_game_set_number(self.game, b"gold", 12)
        while True:
            event = lib.emobet_game_next(self.game).contents
            show(event)
            if event.kind in (END, FAULT) or (event.kind == CHOICE
                                              and not self.ask(event)):
                break
        lib.emobet_game_report(self.game, self.problems)
        gold = c_double()
        if lib.emobet_game_get_number(self.game, b"gold", byref(gold)) == OK:
            print(f"You have {gold.value:g} gold.")
        return bool(event.kind != FAULT)

    def print_problems(self) -> None:
        for i in itertools.count():
            found = self.problems and lib.emobet_problems_get(self.problems, i)
            if not found:
                return
            problem = found.contents
            print(os.fsdecode(problem.file), problem.line, problem.column,
                  " " + problem.message.decode(), sep=":", file=sys.stderr)

    def close(self) -> None:
        lib.emobet_game_free(self.game)
        lib.emobet_story_free(self.story)
        lib.emobet_problems_free(self.problems)


def main() -> int:
    if len(sys.argv) != 2:
        print("Usage: host.py STORY", file=sys.stderr)
        return 2
    host = Host(sys.argv[1])
    played = bool(host.game) and host.play()
    host.print_problems()
    host.close()
    return 0 if played else 1


if __name__ == "__main__":
    sys.exit(main())
