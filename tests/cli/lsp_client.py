"""A small editor, which drives `emobet lsp` for the tests and the bench."""
import json
import re
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import unquote


def uri_of(name: str) -> str:
    return Path(name).absolute().as_uri()


def name_of(uri: str) -> str:
    return str(Path(unquote(uri[len("file://"):])).relative_to(Path.cwd()))


def position_at(text: str, offset: int) -> dict[str, int]:
    lines = re.split("\r\n|\r|\n", text[:offset])
    units = len(lines[-1].encode("utf-16-le", "surrogatepass")) // 2
    return {"line": len(lines) - 1, "character": units}


def offset_of(text: str, position: dict[str, int]) -> int:
    starts = [0] + [end.end() for end in re.finditer("\r\n|\r|\n", text)]
    start = starts[position["line"]]
    units = text[start:].encode("utf-16-le")[:2 * position["character"]]
    before = units.decode("utf-16-le")
    assert len(units) == 2 * position["character"], "past the end"
    assert not re.search("[\r\n]", before), "past the end of its line"
    return start + len(before)


def span(text: str, part: Any) -> slice:
    start, end = offset_of(text, part["start"]), offset_of(text, part["end"])
    assert start <= end
    return slice(start, end)


def edited(text: str, edits: list[Any]) -> str:
    pieces, done = [], 0
    for part, new in sorted(
            ((span(text, edit["range"]), edit["newText"]) for edit in edits),
            key=lambda pair: int(pair[0].start)):
        assert done <= part.start, "the edits overlap"
        pieces += [text[done:part.start], new]
        done = part.stop
    return "".join(pieces) + text[done:]


class Editor:
    def __init__(self, program: str, initializes: bool = True) -> None:
        self.server = subprocess.Popen([program, "lsp", "--stdio"],
                                       stdin=subprocess.PIPE,
                                       stdout=subprocess.PIPE)
        self.texts: dict[str, str] = {}
        self.diagnostics: dict[str, list[Any]] = {}
        if initializes:
            self.ask("initialize", {"rootUri": uri_of(".")})

    def write(self, data: bytes) -> None:
        assert self.server.stdin
        self.server.stdin.write(data)
        self.server.stdin.flush()

    def send(self, message: Any) -> None:
        body = json.dumps(message).encode()
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def tell(self, method: str, params: Any = None) -> None:
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def read(self) -> bytes:
        assert self.server.stdout
        header = self.server.stdout.readline()
        assert header.startswith(b"Content-Length: "), header
        assert self.server.stdout.readline() == b"\r\n"
        return self.server.stdout.read(int(header.split()[1]))

    def receive(self) -> Any:
        message = json.loads(self.read())
        if message.get("method") == "textDocument/publishDiagnostics":
            params = message["params"]
            self.diagnostics[name_of(params["uri"])] = params["diagnostics"]
        return message

    def response(self) -> Any:
        while "id" not in (message := self.receive()):
            pass
        return message

    def ask(self, method: str, params: Any = None) -> Any:
        """The result, or the error."""
        self.send({"jsonrpc": "2.0", "id": 7, "method": method,
                   "params": params})
        response = self.response()
        assert response["id"] == 7
        return response.get("error") or response["result"]

    def finish(self) -> None:
        assert self.ask("shutdown") is None
        self.tell("exit")
        assert self.server.wait() == 0

    def text(self, name: str) -> str:
        if name in self.texts:
            return self.texts[name]
        return Path(name).read_bytes().decode("utf-8-sig")

    def open(self, name: str, text: str | None = None) -> None:
        self.texts[name] = self.text(name) if text is None else text
        self.tell("textDocument/didOpen", {
            "textDocument": {"uri": uri_of(name), "text": self.texts[name]}})

    def close(self, name: str) -> None:
        del self.texts[name]
        self.tell("textDocument/didClose",
                  {"textDocument": {"uri": uri_of(name)}})

    def change(self, name: str, change: Any) -> None:
        self.tell("textDocument/didChange", {
            "textDocument": {"uri": uri_of(name)}, "contentChanges": [change]})

    def replace(self, name: str, old: str, new: str) -> None:
        text = self.texts[name]
        start = text.index(old)
        self.texts[name] = text.replace(old, new, 1)
        self.change(name, {"text": new, "range": {
            "start": position_at(text, start),
            "end": position_at(text, start + len(old))}})

    def apply(self, edit: Any) -> None:
        for uri, edits in edit["changes"].items():
            self.open(name_of(uri), edited(self.text(name_of(uri)), edits))

    def params(self, name: str, offset: int) -> dict[str, Any]:
        position = position_at(self.texts[name], offset)
        return {"textDocument": {"uri": uri_of(name)}, "position": position,
                "range": {"start": position, "end": position}}

    def at(self, method: str, name: str, around: str, **more: Any) -> Any:
        """The cursor is at the '^' of `around`."""
        offset = self.texts[name].index(around.replace("^", ""))
        return self.ask("textDocument/" + method,
                        self.params(name, offset + around.index("^")) | more)

    def marked(self, name: str, part: Any) -> str:
        return self.text(name)[span(self.text(name), part)]

    def problems(self) -> dict[str, list[str]]:
        """The text that is marked in each file that has any."""
        self.ask("textDocument/hover")
        return {name: [self.marked(name, each["range"]) for each in found]
                for name, found in self.diagnostics.items() if found}
