"""How much of a workbook is read, since what it stores once can fill thousands of cells."""

from dataclasses import dataclass

from ravebuilder.engine.refusal import RefusalError

MOST_CELLS = 3_000_000
MOST_FILLED = 500_000
MOST_CHARACTERS = 10_000_000


@dataclass
class Allowance:
    cells: int = 0
    filled: int = 0
    characters: int = 0

    def spend(self, row: list[str]) -> None:
        self.cells += len(row) + 1
        self.filled += len(row) - row.count("")
        self.characters += sum(map(len, row))
        self._check()

    def keep(self, text: str = "") -> None:
        """For one thing that stays in memory: a cell, a style or a merged range."""
        self.filled += 1
        self.characters += len(text)
        self._check()

    def _check(self) -> None:
        if self.cells > MOST_CELLS:
            limit = f"{MOST_CELLS:,} cells, empty ones included"
        elif self.filled > MOST_FILLED:
            limit = f"{MOST_FILLED:,} filled cells, styles and merged ranges"
        elif self.characters > MOST_CHARACTERS:
            limit = f"{MOST_CHARACTERS:,} characters of text"
        else:
            return
        raise RefusalError(f"A workbook holds at most {limit}.", "limit")
