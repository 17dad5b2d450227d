"""The engine's own random numbers: xoshiro128** on 32-bit words.

Every product stays below 2**63, so the compiled build, whose `i64` overflows silently,
and the interpreted one draw the same numbers.
"""

from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

WORD: Final = 0xFFFFFFFF


@final
class Rng:
    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def word(self) -> i64:
        result = (_rotate((self.b * 5) & WORD, 7) * 9) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        return result

    def below(self, bound: i64) -> i64:
        return (self.word() * bound) >> 32

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def clone(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.d)

    def split(self) -> "Rng":
        """A new stream, seeded from this one."""
        return stream((self.word() >> 1) << 32 | self.word(), self.word(), 0)


def stream(seed: i64, game: i64, purpose: i64) -> Rng:
    """The stream that serves one purpose (a deck's shuffles, a bot) in one game of a matchup."""
    a = _mix((seed & WORD) ^ 0x9E3779B9)
    b = _mix((seed >> 32) ^ a)
    c = _mix(game ^ b)
    d = _mix(purpose ^ c)
    # The second pass makes every word, and so the very first draw, depend on every input.
    a ^= _mix(d)
    b ^= _mix(a)
    c ^= _mix(b)
    d ^= _mix(c)
    return Rng(a, b, c, d | 1)


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & WORD


def _mix(word: i64) -> i64:
    word = (word + 0x6D2B79F5) & WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)
