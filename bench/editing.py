"""Usage: editing.py EMOBET CITY. Prints each wait, and its ratio to check's.

Each is the least of several, from sending a message to the answer's last byte.
"""
import subprocess
import sys
import time
from typing import Any

from lsp_client import Editor

ROUNDS = 9

program, city = sys.argv[1:]
editor = Editor(program)
text = editor.text(city)
least: dict[str, float] = {}


def note(what: str, start: float) -> None:
    seconds = time.perf_counter() - start
    least[what] = min(seconds, least.get(what, seconds))


def ask(what: str, method: str, params: Any) -> None:
    start = time.perf_counter()
    editor.send({"id": 1, "method": "textDocument/" + method,
                 "params": params})
    while not (answer := editor.read()).startswith(b'{"id"'):
        pass
    note(what, start)
    assert b'"result":null' not in answer and b'"error":' not in answer, what


def at(before: str) -> dict[str, Any]:
    return editor.params(city, text.rindex(before) + len(before))


def type_at_event(what: str, typed: str, deleted: int) -> None:
    first = event["position"]
    last = first | {"character": first["character"] + deleted}
    start = time.perf_counter()
    editor.change(city, {"text": typed,
                         "range": {"start": first, "end": last}})
    editor.read()
    note(what, start)


for _ in range(ROUNDS):
    began = time.perf_counter()
    subprocess.run([program, "check", city], capture_output=True, check=True)
    note("emobet check", began)
    began = time.perf_counter()
    editor.open(city)
    editor.ask("textDocument/hover")
    note("Opening it", began)
    event, scene, arm = at("- event: "), at("[call: "), at(" else")
    type_at_event("Problems after a typo", "x", 0)
    type_at_event("Problems after mending it", "", 1)
    ask("Completion of a scene", "completion", scene)
    ask("References", "references", event)
    ask("Outline", "documentSymbol", event)
    ask("Hover on an event", "hover", event)
    ask("First hover on an arm", "hover", arm)
    ask("Rename", "rename", event | {"newName": "other"})
editor.finish()
for name, wait in least.items():
    print(f"{name}:{wait * 1000:.0f} ms, {wait / least['emobet check']:.2f}x")
