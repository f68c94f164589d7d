"""Usage: lsp_cases.py TEST; lsp.test runs each in an empty folder."""
import json
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from lsp_client import Editor, edited, name_of, span, uri_of

EMOBET = os.environ["EMOBET"]
DATA = Path(os.environ["EMOBET_DATA"])

STORY = "tales/story.yaml"
INN = "tales/parts/the inn é.yaml"
MARTA = "npcs/marta.yaml"
TESTS = "tales/story.test.yaml"
FILES = {
    STORY: """\
include: parts/the inn é.yaml
vars: {gold: 12}
cast:
  Marta: ../npcs/marta.yaml
  Odo: {}
events:
  insult: {desirability: -0.6, praiseworthiness: -0.8}
scenes:
  stall:
  - Marta: You have {gold} gold.
  - choice:
    - You: Junk.
      then:
      - event: insult
    - You: Fine.
      if: gold > 5 and Odo.liking > -1
  - mood:
      fully docile: [Odd.]
      unpleasant: [Go.]
      else: [Stay.]

  # On.
  - goto: inn
""",
    INN: """\
scenes:
  inn:
  - set: gold -= 1
  - Odo: Visit {visits(inn)}.
    who: Odo
""",
    MARTA: "likes: {Odo: 0.5}\nevents:\n  insult: {desirability: -1}\n",
    TESTS: "tests:\n  pays:\n    scene: inn\n    steps:\n"
           "    - expect: gold == 11\n    - {said: Visit, who: Odo}\n"
           "    - start: inn\n    vars: {gold: 10}\n",
}


def same(got: Any, wanted: Any) -> None:
    assert got == wanted, f"\ngot:    {got!r}\nwanted: {wanted!r}"


def write(files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())


def emobet(*arguments: str) -> str:
    return subprocess.run([EMOBET, *arguments], stdout=subprocess.PIPE,
                          text=True).stdout


def open_story(editor: Editor) -> None:
    write(FILES)
    editor.open(STORY)


def rename(editor: Editor, name: str, around: str, new: str) -> None:
    edit = editor.at("rename", name, around, newName=new)
    assert "changes" in edit, edit
    editor.apply(edit)


def refusal(editor: Editor, name: str, around: str, new: str) -> str:
    error = editor.at("rename", name, around, newName=new)
    assert error.get("code") == -32803, error
    return str(error["message"])


def offered(editor: Editor, typed: str) -> set[str]:
    """With `typed` at the end of the story."""
    editor.open(STORY, FILES[STORY] + typed)
    items = editor.ask("textDocument/completion",
                       editor.params(STORY, len(editor.texts[STORY])))
    return {item["label"] for item in items or []}


def hover(editor: Editor, name: str, around: str) -> str:
    return str(editor.at("hover", name, around)["contents"]["value"])


# --- Problems ---

def test_problems_come_unasked_and_go_when_mended(editor: Editor) -> None:
    open_story(editor)
    editor.replace(STORY, "goto: inn", "goto: inm")
    found = editor.receive()["params"]["diagnostics"]
    same([(each["severity"], each["message"]) for each in found],
         [(1, "there is no scene 'inm'; did you mean 'inn'?")])
    editor.replace(STORY, "inm", "inn")
    same(editor.receive()["params"]["diagnostics"], [])


def test_a_part_is_checked_with_its_story(editor: Editor) -> None:
    write(FILES)
    for name, old, new in ((INN, "gold", "gould"), (TESTS, "gold", "gould"),
                           (MARTA, "insult", "insulp")):
        editor.open(name)
        same(editor.problems(), {})
        editor.replace(name, old, new)
        same(editor.problems(), {name: [new]})
        editor.close(name)
        same(editor.problems(), {})


def test_unsaved_text_and_the_disk_reach_other_files(editor: Editor) -> None:
    open_story(editor)
    editor.open(INN)
    editor.replace(INN, "inn:", "pub:")
    same(editor.problems(), {STORY: ["inn"], INN: ["inn"]})
    editor.close(INN)
    write({MARTA: "likez: {}\n"})
    same(editor.problems(), {MARTA: ["likez"]})


def test_a_file_joins_and_leaves_a_story(editor: Editor) -> None:
    editor.open("b.yaml", "scenes:\n  b: ['{n}']\n")
    editor.open("m.yaml", "mood: maybe\n")
    editor.open("a.yaml", "vars: {n: 1}\nscenes:\n  a: [call: b]\n")
    same(editor.problems(), {"a.yaml": ["b"], "b.yaml": ["{n}"]})
    editor.replace("a.yaml", "vars", "include: b.yaml\nmodel: m.yaml\nvars")
    same(editor.problems(), {"m.yaml": ["maybe"]})
    editor.replace("a.yaml", "include: b.yaml\nmodel: m.yaml\n", "")
    same(editor.problems(), {"a.yaml": ["b"], "b.yaml": ["{n}"]})


def test_shipped_files_get_the_problems_of_check(editor: Editor) -> None:
    for folder in "dialogs", "npcs", "worlds":
        shutil.copytree(DATA / folder, folder)
    for root, part in (
            ("dialogs/rhubarb-train.yaml", "dialogs/rhubarb-train/dot.yaml"),
            ("dialogs/rhubarb-train.yaml", "npcs/rhubarb-train/ida.yaml"),
            ("dialogs/last-ferry.yaml", "dialogs/last-ferry.yaml"),
            ("worlds/ouzel-green.yaml", "worlds/ouzel-green.yaml")):
        text = editor.text(part)
        mistaken = re.sub("(?m)^( *[a-z]+)[a-z]:", r"\1:", text, 1)
        write({part: mistaken})
        wanted = [json.loads(line)["message"] for line in
                  emobet("check", "--json", root).splitlines()]
        write({part: text})
        editor.open(part)
        same(editor.problems(), {})
        editor.replace(part, text, mistaken)
        assert editor.problems()
        same([each["message"] for found in editor.diagnostics.values()
              for each in found], wanted)
        editor.close(part)


def test_other_yaml_gets_no_noise(editor: Editor) -> None:
    open_story(editor)
    for number, text in enumerate((
            "", "- a\n- b: [\n", "name: CI\non: push\njobs: {}\n",
            "name: Bug\nabout: A bug\ntitle: x\n", "include: [a.yml]\n",
            "vars: {a: 1}\n", "base: core22\nname: x\n",
            "light: {}\nsensor: {}\nscenes: []\n")):
        editor.open(f"tales/{number}.yaml", text)
        same(editor.at("completion", f"tales/{number}.yaml", "^"), None)
    same(editor.problems(), {})


def test_columns_are_those_of_the_editor(editor: Editor) -> None:
    for end in "\n", "\r\n", "\r":
        editor.open("a.yaml", end.join((
            "\ufeffvars: {cafe\u0301: 1}", "scenes:", "\u00a0 a:",
            '  -\u00a0"😀\te\u0301\u1112\u1161\u11ab {cafe\u0301} {oops}"')))
        same(editor.problems(), {"a.yaml": ["{oops}"]})
        editor.replace("a.yaml", "oops", "1")
        same(editor.problems(), {})
        found = editor.at("references", "a.yaml", "{^cafe\u0301}",
                          context={"includeDeclaration": True})
        same([editor.marked("a.yaml", each["range"]) for each in found],
             ["cafe\u0301"] * 2)


def test_fixes_are_those_of_check(editor: Editor) -> None:
    text = ("cast: {Ann: {}}\r\nscenes:\r\n  a:\r\n  - Ann: Well: no.\r\n"
            "  - Fine.\r\n  - Ann:Hi\r\n  - goto: A\r\n")
    editor.open("a.yaml", text)
    actions = editor.at("codeAction", "a.yaml", "^goto",
                        context={"only": ["quickfix"]})
    same([action["title"] for action in actions], ["Change to: - goto: a"])
    same(edited(text, actions[0]["edit"]["changes"][uri_of("a.yaml")]),
         text.replace("goto: A", "goto: a"))
    write({"b.yaml": text})
    emobet("check", "--fix", "b.yaml")
    editor.apply(editor.at("codeAction", "a.yaml", "^cast",
                           context={"only": ["source"]})[0]["edit"])
    same(editor.text("a.yaml"), editor.text("b.yaml"))
    assert "Ann: Hi" in editor.text("a.yaml")


# --- Completion and navigation ---

def test_names_are_completed_by_context(editor: Editor) -> None:
    write(FILES)
    scenes, cast = {"stall", "inn"}, {"Marta", "Odo"}
    for typed, wanted in {
        "  - goto: ": scenes, "  - {if: true, call: i": scenes,
        "  - try: [goto: ": scenes, "start: ": scenes,
        "  - try: [\n    {goto: ": scenes,
        "  - event: in": {"insult"}, "  - tell: insult to ": cast,
        "  - with: [Odo, ": cast | {"nobody"}, "  - set: g": {"gold"},
        "  - choice:\n    - ": {"You", "option"},
        "  - require: not remembers(": {"insult"},
        '  - Odo: "So {visits(': scenes, "  - Odo: So go": set(),
        "  - Odo: {gold} or {{g": set(), "  # goto: ": set(),
        "  - require: gold > 0.": set(), "  new": set(),
    }.items():
        same((typed, offered(editor, typed)), (typed, wanted))


def test_keywords_are_completed_by_context(editor: Editor) -> None:
    write(FILES)
    for typed, some, never in (
            ("  - ", {"goto", "say", "Marta", "You", "if"}, "option"),
            ("  - Odo: Hi\n    o", {"once", "who"}, "joy"),
            ("  - feel: joy 0.3, ", {"pride", "happy_for"}, "bored"),
            ("  - mood:\n      fully ", {"bored", "else"}, "goto"),
            ("  - if: mood(bored, ", {"hostile"}, "gold"),
            ("  - if: min(1, ", {"gold", "liking", "chance"}, "inn"),
            ("  - Odo: {go", {"gold"}, "goto"),
            ("  - Hi {Odo.", {"liking"}, "chance"),
            ("  - [{a: [\n  - ", {"goto"}, "joy")):
        found = offered(editor, typed)
        assert some <= found and never not in found, (typed, found)


def test_a_completion_replaces_what_is_typed(editor: Editor) -> None:
    text = "scenes:\n  old inn:\n  - got\n  - goto: old i\n"
    editor.open("a.yaml", text)
    for around, label, wanted in (("- got^\n", "goto", "- goto: \n"),
                                  (": old i^", "old inn", ": old inn\n")):
        edits = [item["textEdit"] for item in editor.at(
            "completion", "a.yaml", around) if item["label"] == label]
        assert wanted in edited(text, edits)


def test_definition_references_and_outline(editor: Editor) -> None:
    open_story(editor)

    def places(found: Any) -> list[tuple[str, int]]:
        return [(name_of(each["uri"]), each["range"]["start"]["line"])
                for each in found]

    same(places(editor.at("definition", STORY, "goto: in^n")), [(INN, 1)])
    same(editor.at("definition", STORY, "} ^gold."), None)
    same(places(editor.at("references", STORY, "^Odo: {}")),
         [(STORY, 15), (INN, 3), (INN, 4), (MARTA, 0), (TESTS, 5)])
    symbols = editor.at("documentSymbol", STORY, "^")
    same([each["name"] for each in symbols],
         ["gold", "Marta", "Odo", "insult", "stall"])
    same(editor.marked(STORY, symbols[-1]["range"]) + "\n",
         FILES[STORY][FILES[STORY].index("stall:"):])


# --- Rename ---

def test_a_rename_edits_every_file_and_keeps_saves(editor: Editor) -> None:
    open_story(editor)
    emobet("play", STORY, "--json", "--choose", "", "--save", "game.json")
    same(editor.at("prepareRename", STORY, "{go^ld}")["placeholder"], "gold")
    for around, new in (("{go^ld}", "coins"), ("goto: ^inn", "old pub"),
                        ("^Odo.", "Otto"), ("event: ^insult", "slur")):
        rename(editor, STORY, around, new)
    for name, text in FILES.items():
        for old, new in ((r"gold(?!\.)", "coins"), ("inn(?! é)", "old pub"),
                         ("Odo", "Otto"), ("insult", "slur")):
            text = re.sub(old, new, text)
        same(editor.text(name), text + (name == STORY) * (
            'renamed: {gold: coins, inn: "old pub", Odo: Otto, insult: slur}\n'
        ))
    same(editor.problems(), {})
    write(editor.texts)
    assert "Otto: Visit 1." in emobet("play", STORY, "--plain", "--load",
                                      "game.json", "--choose", "2")


def test_renamed_follows_chains_and_the_way_back(editor: Editor) -> None:
    form = "renamed:\r\n%s\r\n# Scenes\r\nscenes: {%s: [Hi]}"
    editor.open("a.yaml", form % ("  a: b # why", "b"))
    rename(editor, "a.yaml", "{^b", "c")
    same(editor.text("a.yaml"), form % ("  a: b # why\r\n  b: c", "c"))
    rename(editor, "a.yaml", "{^c", "a")
    same(editor.text("a.yaml"), form % ("  c: a # why\r\n  b: c", "a"))
    editor.replace("a.yaml", "[Hi]", "[call: b], b: [Ho]")
    assert "saves could not" in refusal(editor, "a.yaml", "call: ^b", "d")


def test_a_rename_keeps_the_style_of_the_file(editor: Editor) -> None:
    for text, added in (
            ('{"scenes": {"@": ["Hi"]}%s}', ', "renamed": {"x": "y"}'),
            ("scenes:\n  @:\n  - |\n    Hi\n    # all%s\n...\n",
             "\nrenamed: {x: y}"),
            ("renamed:%s\nscenes: {@: [Hi]}", " {x: y}"),
            ("scenes:\n  @: [choice: [You: Hi]]\nstart: @%s",
             "\nrenamed: {x: y}")):
        editor.open("a.yaml", text.replace("@", "x") % "")
        rename(editor, "a.yaml", "^x", "y")
        same(editor.text("a.yaml"), text.replace("@", "y") % added)


def test_a_rename_sees_through_quotes_and_folds(editor: Editor) -> None:
    text = """\
vars: {@: 1}
scenes:
  a: &steps
  - "\\"n\\" \\u00e9 {@}\\n
    and {@ + @}"
  - 'It''s n, {@}'
  - >
    An n
    {@}
  - Then n
    {@}
  - call: %s
  %s: [try: [Hi]]
  b: *steps
"""
    editor.open("a.yaml", text.replace("@", "n") % (
        "'Jo''s\n      inn'", "Jo's inn"))
    rename(editor, "a.yaml", "{^n: 1", "count")
    rename(editor, "a.yaml", "   i^nn'", "pub")
    same(editor.text("a.yaml"), text.replace("@", "count") % ("'pub'", "pub")
         + 'renamed: {n: count, "Jo\'s inn": pub}\n')


def test_a_wrong_rename_is_refused(editor: Editor) -> None:
    open_story(editor)
    for around, new, reason in (
            ("goto: ^inn", "stall", "already in use"),
            ("{^gold}", "two words", "would bring a problem"),
            ("goto: ^inn", "a # b", "would"), ("goto: ^inn", " ", "one line"),
            ("^Odo.", "goto", "would bring a problem")):
        assert reason in refusal(editor, STORY, around, new), new
    for line, around, new, reason in (
            ("Day {day}.", "{^gold}", "day", "change the meaning"),
            ('"{g\\x6fld}"', "{^gold}", "coins", "cannot tell where"),
            ('require: name == "Odo"', "^Odo.", "Otto", "as a text"),
            ("goto: nowhere", "{^gold}", "coins", "errors first")):
        editor.open(STORY, FILES[STORY].replace("# On.", "- " + line))
        assert reason in refusal(editor, STORY, around, new), line


def test_a_rename_spares_other_stories_and_worlds(editor: Editor) -> None:
    write({"tales/other.yaml": "cast: {M: ../npcs/marta.yaml, Odo: {}}\n"
           "scenes: {a: [Hi]}\n"})
    open_story(editor)
    assert "other.yaml shares" in refusal(editor, STORY, "^Odo.", "Otto")
    shutil.copytree(DATA / "worlds", "worlds")
    shutil.copytree(DATA / "npcs", "npcs", dirs_exist_ok=True)
    story = "worlds/ouzel-green/story.yaml"
    editor.open(story)
    assert "ouzel-green.yaml" in refusal(editor, story, " ^coins:", "pence")


SHOP = """\
vars: {n: 2, hero: Robin}
define: {rich: n > 100}
entries: [shop]
cast: {Marta: {}}
scenes:
  hall:
  - ask: hero
  - Marta (whispering): Then {rich ? rich {hero} | n} has {plural(n) ? n | ns}.
  - choice: [{You: Buy., id: buy}]
  - signal: paid
    args: {n: "{n}"}
  - call: shop(markup = n)
  - call: stall
  shop(markup = 1):
  - best:
    - Marta: "{5 * markup}, {cycle ? markup | {chosen(buy)}}"
  stall(markup = 3): ["Only {markup} of {n}."]
"""


WATCH = {
    "a.yaml": """\
vars: {n: 0}
questions:
  has_item(text): [key]
  gap: 3
cast: {Ann: {behaviour: watch}, Bo: bo.yaml}
scenes:
  street: ["{n} {has_item('key')}"]
  watch: [{do: look, while: Ann.gap > 1}]
""",
    "bo.yaml": "behaviour: watch\n",
    "a.test.yaml": "tests:\n  near:\n    vars: {gap: 2}\n"
                   "    steps: [start: watch, expect: gap == 2]\n",
}


def test_behaviours_and_questions_are_completed(editor: Editor) -> None:
    write(WATCH)
    for around, some, never in (
            ("behaviour: ^watch", {"street", "watch"}, "n"),
            ("while: ^Ann", {"n", "gap", "has_item"}, "street"),
            ("Ann.^gap", {"gap", "liking"}, "n"), ("set: ^n", {"n"}, "gap")):
        editor.open("a.yaml", WATCH["a.yaml"] + "  more: [set: n = 1]\n")
        found = {item["label"]
                 for item in editor.at("completion", "a.yaml", around)}
        assert some <= found and never not in found, (around, found)


def test_behaviours_and_questions_are_renamed(editor: Editor) -> None:
    write(WATCH)
    editor.open("a.yaml")
    same([each["range"]["start"]["line"] for each in editor.at(
        "definition", "a.yaml", "behaviour: ^watch")], [7])
    assert "already in use" in refusal(editor, "a.yaml", "Ann.^gap", "n")
    assert "would" in refusal(editor, "a.yaml", "Ann.^gap", "far(text)")
    renames = {"watch": "round", "gap": "far", "has_item": "holds"}
    for old, new in renames.items():
        rename(editor, "a.yaml", "^" + old, new)
    for name, text in WATCH.items():
        same(editor.text(name).split("renamed:")[0],
             re.sub("|".join(renames), lambda old: renames[old[0]], text))
    same(editor.problems(), {})


def test_a_rename_knows_parameters_variants_and_ids(editor: Editor) -> None:
    for around, old, marks in (
            ("{^n: 2", "n", (": {@: 2", ": @ >", "(@)", "{@}", "= @")),
            ("{^rich ?", "rich", ("{@: n", "{@ ?")),
            ("ask: ^hero", "hero", (" @: R", "ask: @", "{@}")),
            ("^Marta (", "Marta", ("{@:", "@ (", "- @:")),
            ("[^shop]", "shop", ("[@]", "call: @(", "  @(")),
            ("* ^markup", "markup", ("(@ = n", "(@ = 1", "* @")),
            ("(^buy)", "buy", ("id: @", "(@)"))):
        wanted = SHOP
        for mark in marks:
            wanted = wanted.replace(mark.replace("@", old),
                                    mark.replace("@", "zz"))
        editor.open("a.yaml", SHOP)
        rename(editor, "a.yaml", around, "zz")
        same(editor.text("a.yaml"),
             wanted + (old != "buy") * f"renamed: {{{old}: zz}}\n")
    assert "meaning" in refusal(editor, "a.yaml", "Only {^", "n")


def test_completion_knows_parameters_variants_and_ids(editor: Editor) -> None:
    editor.open("a.yaml", SHOP)
    for around, some, never in (
            ("n > ^100", {"n", "rich"}, "markup"), ("[^shop", {"hall"}, "n"),
            ("ask: ^", {"hero"}, "rich"), ("plural(^", {"n"}, "markup"),
            ("rich {^hero", {"hero"}, "hall"),
            ("shop(^markup = n", {"markup"}, "hall"),
            ("5 * ^", {"markup", "rich"}, "buy"), ("chosen(^", {"buy"}, "n"),
            ("- ^call", {"ask", "best", "tags"}, "n")):
        items = editor.at("completion", "a.yaml", around)
        found = {item["label"] for item in items or []}
        assert some <= found and never not in found, (around, found)
    same(editor.at("completion", "a.yaml", "? ^rich"), None)


# --- Hover ---

def test_an_event_shows_what_a_game_would_feel(editor: Editor) -> None:
    open_story(editor)
    text = hover(editor, STORY, "event: ins^ult")
    played = map(json.loads, emobet("play", STORY, "--json",
                                    "--choose", "1").splitlines())
    felt = next(each for each in played if each["event"] == "emotion")
    same(re.findall(r"- Marta: (\w+) ([\d.]+)", text),
         [(each["name"], f"{each['intensity']:.2f}")
          for each in felt["emotions"]])
    assert "- Odo: anger" in text
    editor.replace(STORY, "events:", "events:\n  storm: {desirability: -1, "
                   "likelihood: 0.5}\n  calm: {disconfirms: storm}")
    assert "- Odo: relief" in hover(editor, STORY, "^calm")


def test_an_arm_shows_whether_and_how_it_is_reached(editor: Editor) -> None:
    open_story(editor)
    assert "**Unreachable**" in hover(editor, STORY, "fully ^docile")
    command = hover(editor, STORY, "^unpleasant").splitlines()[-2]
    assert "Go." in emobet(*shlex.split(command)[1:], "--plain")
    editor.replace(STORY, "- You: Junk.", "- You: Junk.\n      if: gold < 0")
    assert re.search("Not reached.*nearest mood",
                     hover(editor, STORY, "^unpleasant"))


# --- Hard use ---

def test_broken_messages_get_their_error_codes(editor: Editor) -> None:
    open_story(editor)
    for data in (b"Content-Length: 3\r\n\r\n{x}", b"Content-Length: 0\r\n\r\n",
                 b"Content-Length: -1\r\n\r\n{}", b"x" * 999 + b"\r\n\r\n",
                 b"Content-Length: 99999999999\r\n\r\n",
                 b'content-length:2\r\nContent-Type: a\r\n\r\n{"id": 1}'):
        editor.write(data)
        same(editor.response()["error"]["code"], -32700)
        same(editor.ask("no/such")["code"], -32601)
    message: Any
    params: Any
    for message in [], 1, {"id": 1}, {"id": [], "method": "shutdown"}:
        editor.send(message)
        same(editor.response()["error"]["code"], -32600)
    named = {"textDocument": {"uri": uri_of(STORY)}}
    for params in (None, [], named, named | {"position": {"line": -1}},
                   editor.params(STORY, 0)):
        same(editor.ask("textDocument/rename", params)["code"], -32602)
        for method in "didOpen", "didChange", "unknown":
            editor.tell("textDocument/" + method, params)
    editor.send({"id": 1, "result": None})
    same(editor.ask("initialize")["code"], -32600)
    editor.replace(STORY, "Junk", "\ud83d")
    editor.replace(STORY, "\ud83d.", "{oops}")
    same(editor.problems(), {STORY: ["{oops}"]})


def test_the_exit_status_tells_of_a_shutdown(_: Editor) -> None:
    for methods, ending, status in (
            ("initialize shutdown", b"", 0), ("initialize", b"", 1),
            ("initialize", b"Content-Length: 9\r\n\r\n{", 1),
            ("", b'Content-Length: 17\r\n\r\n{"method":"exit"}', 1)):
        editor = Editor(EMOBET, initializes=False)
        same(editor.ask("shutdown")["code"], -32002)
        for method in methods.split():
            editor.ask(method)
        editor.server.communicate(ending)
        same(editor.server.returncode, status)


def check_ranges(text: str, value: Any) -> None:
    if isinstance(value, dict) and "start" in value:
        span(text, value)
    elif isinstance(value, dict):
        for key, each in value.items():
            assert key != "code" or each == -32803
            if value.get("uri", uri_of(STORY)) == uri_of(STORY) and (
                    not key.startswith("file:") or key == uri_of(STORY)):
                check_ranges(text, each)
    elif isinstance(value, list):
        for each in value:
            check_ranges(text, each)


def test_mangled_files_get_answers_in_bounds(editor: Editor) -> None:
    luck = random.Random(int(os.environ.get("SEED", 1)))
    junk = list("{}[]()\"':#-,.?|>&*\\\t\n\r\0 😀\u0301\u00a0\ufeff") + [
        "", "", "- ", ": ", "---\n", "```\n", "renamed:", "gold"]
    open_story(editor)
    for _ in range(int(os.environ.get("ROUNDS", 100))):
        text = luck.choice((FILES[STORY], SHOP))
        for _ in range(luck.randrange(1, 4)):
            at = luck.randrange(len(text) + 1)
            cut = luck.choice((0, 0, 1, 9, len(text)))
            text = text[:at] + luck.choice(junk) + text[at + cut:]
        editor.replace(STORY, editor.texts[STORY], text)
        for offset in at, text.find("vars: {") + 8:
            params = editor.params(STORY, offset) | {"newName": "x"}
            for method in ("completion", "hover", "definition", "references",
                           "documentSymbol", "codeAction", "rename"):
                check_ranges(text,
                             editor.ask("textDocument/" + method, params))
        check_ranges(text, editor.diagnostics.get(STORY))


def test_memory_does_not_grow(editor: Editor) -> None:
    def kilobytes_after(edits: int) -> int:
        for _ in range(edits):
            editor.replace(STORY, "goto: inn", "goto: inm")
            editor.at("completion", STORY, "goto: ^")
            editor.replace(STORY, "goto: inm", "goto: inn")
            editor.at("rename", STORY, "goto: ^", newName="pub")
        return int(subprocess.check_output(
            ["ps", "-o", "rss=", str(editor.server.pid)]))

    open_story(editor)
    early, late = kilobytes_after(30), kilobytes_after(120)
    # A sanitizer holds freed memory back, and finds leaks by itself.
    assert late - early < 150 or "sanitize" in os.environ.get("CFLAGS", "")


if __name__ == "__main__":
    shared_editor = Editor(EMOBET)
    globals()[sys.argv[1]](shared_editor)
    shared_editor.finish()
