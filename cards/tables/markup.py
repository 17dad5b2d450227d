"""A workbook's XML, an element at a time. A whole tree can take 100 times the room."""

from collections.abc import Collection, Iterator
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ExpatError, ParserCreate

from ravebuilder.engine.refusal import RefusalError

LARGEST_ELEMENT = 1024 * 1024
_PIECE = 16 * 1024
_DEEPEST = 100
_MOST_NAMES = 5000  # of elements and attributes, all of which the parser remembers


def elements(
    xml: bytes, whole: Collection[str] = (), bare: Collection[str] = ()
) -> Iterator[Element]:
    """Those named in `whole` with their content, and in `bare` without. Names lose their prefix."""
    reader = _Reader(whole, bare)
    names: dict[str, str] = {}
    parser = ParserCreate(intern=names)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = reader.text, _refuse_doctype
    for start in range(0, len(xml), _PIECE):
        reader.unfinished += _PIECE
        parser.Parse(xml[start : start + _PIECE])
        if reader.unfinished > LARGEST_ELEMENT:
            raise RefusalError("A row or a cell of a workbook is at most 1 MB.", "limit")
        if reader.depth > _DEEPEST or len(names) > _MOST_NAMES:
            raise ExpatError("No spreadsheet program writes this.")
        yield from reader.found
        reader.found.clear()
    parser.Parse(b"", True)
    yield from reader.found


def _refuse_doctype(*_: object) -> NoReturn:
    raise ExpatError("A document type could declare entities.")


class _Reader:
    def __init__(self, whole: Collection[str], bare: Collection[str]) -> None:
        self._whole, self._bare = whole, bare
        self._tree: TreeBuilder | None = None
        self._tree_depth = 0
        self.found: list[Element] = []
        self.depth = 0
        self.unfinished = 0  # bytes, since an element began that is not inside a `whole` one

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        name = name.rpartition(":")[2]
        if self._tree is None:
            self.unfinished = 0
            if name in self._whole:
                self._tree, self._tree_depth = TreeBuilder(), self.depth
            elif name not in self._bare:
                return
        attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if self._tree is None:
            self.found.append(Element(name, attributes))
        else:
            self._tree.start(name, attributes)

    def text(self, text: str) -> None:
        if self._tree is not None:
            self._tree.data(text)

    def end(self, name: str) -> None:
        if self._tree is not None:
            element = self._tree.end(name.rpartition(":")[2])
            if self.depth == self._tree_depth:
                self.found.append(element)
                self._tree = None
        self.depth -= 1
