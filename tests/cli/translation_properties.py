"""Seeded properties of translation tables, tried in the current folder."""
import csv
import json
import random
import subprocess
import sys

TABLE = "story.de.csv"
GERMAN = ["story.yaml", "--lang", "de"]
GOODBYE = "Goodbye, my old friend."
Row = dict[str, str]
Line = tuple[str, str, str]  # scene, speaker, text


def read(path: str) -> list[Row]:
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write(path: str, rows: list[Row], columns: list[str]) -> None:
    with open(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)


def update(emobet: str, lines: list[Line], renamed: Row) -> list[Row]:
    scenes: dict[str, list[Row]] = {}
    for scene, speaker, text in lines:
        scenes.setdefault(scene, []).append({speaker: text})
    cast: dict[str, Row] = {line[1]: {} for line in lines}
    story = {"renamed": renamed, "cast": cast, "scenes": scenes}
    with open("story.yaml", "w", encoding="utf-8") as file:
        json.dump(story, file, ensure_ascii=False, indent=1)
    subprocess.check_call([emobet, "strings", *GERMAN])
    return read(TABLE)


def translate(emobet: str, lines: list[Line], texts: list[str]) -> None:
    write(TABLE, [], ["id", "speaker", "status", "source", "translation"])
    rows = update(emobet, lines, {})
    for row, text in zip((row for row in rows if row["speaker"]), texts):
        row["translation"] = text
    write(TABLE, rows, list(rows[0]))


def prose(luck: random.Random, style: int, number: int) -> str:
    if style == 0:
        return f"This is line {number} of the long story."
    if style == 1:
        return "".join(map(chr, luck.sample(range(0x4e00, 0x5000), 14))) + "。"
    words = ["".join(random.Random(n).choices("aeioubdklmnrst", k=5))
             for n in luck.choices(range(40), k=12)]
    return " ".join(words) + "."


def reword(luck: random.Random, text: str) -> str:
    stem = text[:-1]
    return luck.choice([stem + "!", stem + " now.", "Oh, " + text, text[1:]])


def try_edits(emobet: str, seed: int, count: int) -> None:
    """Every scene ends in the same words, each with its own translation."""
    luck = random.Random(seed)
    lines = [(f"s{n // 10}", f"N{luck.randrange(3)}",
              GOODBYE if n % 10 == 9 else prose(luck, seed % 3, n))
             for n in range(count)]
    translate(emobet, lines, [f"T{n}" for n in range(count)])
    names = sorted({name for line in lines for name in line[:2]})
    renamed = {name: name + "x" for name in names if luck.random() < 0.5}
    share = luck.choice([0, 0.3, 1])
    edited = [(renamed.get(scene, scene), renamed.get(speaker, speaker),
               reword(luck, text) if luck.random() < share else text)
              for scene, speaker, text in lines]
    declared = renamed if luck.random() < 0.5 else {}
    rows = [row for row in update(emobet, edited, declared) if row["speaker"]]
    assert len(rows) == count, (seed, rows[count:])
    for n, row in enumerate(rows):
        # If all names and words are new, nothing tells the goodbyes apart.
        if n % 10 == 9 and share == 1 and not declared:
            assert row["translation"].endswith("9"), (seed, row)
        else:
            assert row["translation"] == f"T{n}", (seed, lines[n], row)
        is_stale = row["status"].startswith("stale")
        assert is_stale == (lines[n][2] != edited[n][2]), (seed, row)


def try_cells(emobet: str, seed: int) -> None:
    luck = random.Random(seed)
    pieces = [*" \t\u00a0\u037e\u0301\u212b,;\"=-1e", "True", "May", "\na"]

    def edge() -> str:
        return "".join(luck.choices(pieces, k=luck.randrange(4)))

    texts = [edge() + luck.choice("5x") + edge() for _ in range(50)]
    lines = [("s", "N", f"Line {n}") for n in range(len(texts))]
    translate(emobet, lines, texts)
    for _ in range(2):
        played = subprocess.check_output([emobet, "play", *GERMAN, "--json"])
        events = map(json.loads, played.splitlines())
        shown = [event["text"] for event in events if event["event"] == "line"]
        assert shown == texts, seed
        update(emobet, lines, {})


def varied(luck: random.Random, depth: int) -> str:
    def part() -> str:
        if depth == 0 or luck.random() < 0.4:
            return luck.choice(["", " ", "a", "b ", ", c", "."])
        head = luck.choice(["n > 2", "n % 2 == 0", "plural(n)",
                            "once", "cycle", "shuffle"])
        return f"{{{head} ? {varied(luck, depth - 1)} | {varied(luck, 0)}}}"

    return part() + part()


def try_variations(emobet: str, seed: int) -> None:
    """Whatever a translation makes the game say is in its script."""
    luck = random.Random(seed)
    story = {"vars": {"n": 0}, "scenes": {
        "start": [{"call": "say"}] * 8,
        "say": [{"set": "n += 1"}, {"You": "x", "id": "a"}]}}
    with open("story.yaml", "w", encoding="utf-8") as file:
        json.dump(story, file)
    text = luck.choice(["x{}", "{}x"]).format(varied(luck, 2))
    write(TABLE, [{"id": "id.a", "translation": text}], ["id", "translation"])
    subprocess.check_call([emobet, "strings", *GERMAN,
                           "--script", "--output", "script.csv"])
    played = subprocess.check_output([emobet, "play", *GERMAN, "--json"])
    events = map(json.loads, played.splitlines())
    said = {event["text"] for event in events if event["event"] == "line"}
    assert said and said <= {row["text"] for row in read("script.csv")}, seed


def main(job: str, subject: str, *rest: str) -> None:
    if job == "keep":
        write(subject, read(subject), rest[0].split(","))
        return
    for seed in range(int(rest[0])):
        if job == "edits":
            try_edits(subject, seed, int(rest[1]))
        elif job == "variations":
            try_variations(subject, seed)
        else:
            try_cells(subject, seed)


if __name__ == "__main__":
    main(*sys.argv[1:])
