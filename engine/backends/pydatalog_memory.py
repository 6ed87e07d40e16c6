"""pyDatalog's recent answers, so that it is not asked twice about the same facts."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from prestart.engine.backends.pydatalog_query import Conclusions, Selection, Selections

# Each is counted in facts and answers. Twice as many can be held.
_MOST_KEPT, _MOST_PASSING = 40_000, 8_000
# A question about more than this is not likely to come again.
_MOST_IN_A_QUESTION = 400

# Who asks, and the facts that each of its literals can match.
_Question = tuple[object, ...]


class Asker(Protocol):
    reads: tuple[Selection, ...]

    def ask(self, selections: Selections) -> Conclusions: ...


class _Shelf(dict[_Question, Conclusions]):
    """When it is full it starts again, and keeps only its last filling to fall back on."""

    def __init__(self, most: int) -> None:
        self._most, self._held = most, 0
        self.older: dict[_Question, Conclusions] = {}

    def put(self, question: _Question, conclusions: Conclusions, size: int) -> None:
        if self._held > self._most:
            self.older, self._held = dict(self), 0
            self.clear()
        self[question] = conclusions
        self._held += size


class Memory:
    """What pyDatalog answered lately. A clause's answers depend on nothing but the question.

    Most questions never come again, and to keep them all would cost more in garbage collection than it saves.
    So an answer is kept for long only once its question has come twice.
    """

    def __init__(self) -> None:
        self._kept, self._passing = _Shelf(_MOST_KEPT), _Shelf(_MOST_PASSING)
        self._seen: set[int] = set()

    def answer(self, asker: Asker, selections: Selections) -> Conclusions:
        question = (asker, *map(selections.__getitem__, asker.reads))
        if (conclusions := self._kept.get(question)) is None:
            size = sum(len(selections[each]) for each in asker.reads) + 1
            return self._look_further(question, size, partial(asker.ask, selections))
        return conclusions

    def _look_further(self, question: _Question, size: int, ask: Callable[[], Conclusions]) -> Conclusions:
        if size > _MOST_IN_A_QUESTION:
            return ask()
        if len(self._seen) > _MOST_KEPT:
            self._seen.clear()
        if (mark := hash(question)) not in self._seen:
            self._seen.add(mark)
            shelf, conclusions = self._passing, ask()
        else:
            shelves = (self._passing, self._passing.older, self._kept.older)
            known = next((each[question] for each in shelves if question in each), None)
            shelf, conclusions = self._kept, ask() if known is None else known
        if (size := size + len(conclusions)) <= _MOST_IN_A_QUESTION:
            shelf.put(question, conclusions, size)
        return conclusions
