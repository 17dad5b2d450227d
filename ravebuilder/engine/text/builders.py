"""Finds and calls what a grammar's `-> name` refers to.

The name is a function, a class of the meaning in snake case (`-> gain_stamina`), or a member of
one of its enums (`-> who_you`). Each value that the alternative matched goes to the first free
parameter of its type, so one builder serves every order of words. A parameter typed
`tuple[X, ...]` takes all the values of type X. A phrase with a value that no parameter takes is
refused.
"""

import inspect
import re
from collections.abc import Callable, Iterator
from enum import Enum
from types import ModuleType
from typing import Any, get_args, get_origin, get_type_hints

from ravebuilder.engine.text.reports import UnreadError

Builder = Callable[[tuple[Any, ...]], Any]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


def defined_in(module: ModuleType) -> Iterator[tuple[str, Any]]:
    for name, value in vars(module).items():
        if getattr(value, "__module__", None) == module.__name__ and not name.startswith("_"):
            yield snake_case(name), value
            if isinstance(value, type) and issubclass(value, Enum):
                yield from ((f"{snake_case(name)}_{each.name.lower()}", each) for each in value)


def builder(target: Any) -> Builder:
    return (lambda values: target) if isinstance(target, Enum) else _ByType(target)


class _ByType:
    def __init__(self, target: Callable[..., Any]) -> None:
        self._target = target
        self._plans: dict[tuple[type, ...], list[tuple[str, bool]]] = {}

    def __call__(self, values: tuple[Any, ...]) -> Any:
        types = tuple(map(type, values))
        if types not in self._plans:
            self._plans[types] = self._plan(types)
        arguments: dict[str, Any] = {}
        for value, (name, takes_many) in zip(values, self._plans[types], strict=True):
            arguments[name] = (*arguments.get(name, ()), value) if takes_many else value
        return self._target(**arguments)

    def _plan(self, types: tuple[type, ...]) -> list[tuple[str, bool]]:
        hints = get_type_hints(self._target)
        free = {name: hints[name] for name in inspect.signature(self._target).parameters}
        plan = []
        for kind in types:
            for name, wanted in free.items():
                takes_many = get_origin(wanted) is tuple
                if issubclass(kind, get_args(wanted)[0] if takes_many else wanted):
                    plan.append((name, takes_many))
                    break
            else:
                raise UnreadError
            if not takes_many:
                del free[name]
        return plan
