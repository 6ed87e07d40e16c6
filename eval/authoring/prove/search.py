"""Asks clingo for the smallest package within a bound that meets a goal."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from time import process_time
from typing import Any, NamedTuple

import clingo

from prestart.eval.authoring.comparable_text import text_groups
from prestart.eval.authoring.context_records import input_shape
from prestart.eval.authoring.packages import Package, round_trip
from prestart.eval.authoring.prove.difference_hints import difference_hints, split_by_clause
from prestart.eval.authoring.prove.inequalities import AtMost
from prestart.eval.authoring.prove.kinds import kinds_of_records
from prestart.eval.authoring.prove.numbers import Numbers, OutOfTime
from prestart.eval.authoring.prove.package_space import Bound, Space
from prestart.eval.authoring.prove.translate import Rules, Unsupported, exposed, slice_for, translate
from prestart.eval.authoring.prove.witness import Witness
from prestart.facts.errors import InputError
from prestart.rules.scheme import Scheme

# clingo cannot be stopped by Ctrl-C while we wait for it, so we wait a little at a time.
_POLL_SECONDS = 0.1
_GREEDY_CONFLICTS = 3_000
# The solver's choices, and what they need of the numbers.
_Found = tuple[Sequence[clingo.Symbol], list[AtMost]]


class Side(NamedTuple):
    """One of the schemes that decide the package. A goal reads its `verdict`, say, as `<name>_verdict`."""

    name: str
    scheme: Scheme
    # The predicates that goals read, each with how many of its columns.
    asked: Mapping[str, int]
    # If set, the previous side is the same scheme, and that one sees the doubts.
    without_doubts: bool = False


class Answer(NamedTuple):
    """A package and what it shows, or why the question is open. With neither, there is none within the bound."""

    package: Package | None = None
    shows: str = ""
    unknown: str = ""
    is_smallest: bool = True
    # What other packages show of the same question.
    elsewhere: tuple[str, ...] = ()

    @property
    def is_none(self) -> bool:
        return self.package is None and not self.unknown


# Given the numbers that stand for words, rules for `goal(Question, Word)`.
Goals = Callable[[Callable[[str], int]], Iterable[str]]
# What a package shows on the real engine. None if it is not what was looked for.
Replay = Callable[[Package], str | None]


class _Clock:
    """Separate from the search, so that the solver's callbacks do not keep it, and all its memory, alive."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.restart()

    def restart(self) -> None:
        self._deadline = process_time() + self._seconds

    @property
    def is_up(self) -> bool:
        return process_time() > self._deadline

    def check(self) -> None:
        if self.is_up:
            raise OutOfTime


class Search:
    """The packages are those that the first side can read. `<name>_cannot_read` says that another cannot."""

    def __init__(self, sides: Sequence[Side], goals: Goals, bound: Bound) -> None:
        self._scheme, self._bound = sides[0].scheme, bound
        self._clock = _Clock(bound.seconds)
        self._numbers = Numbers(self._clock.check)
        self._rules = Rules(self._numbers)
        self._control = clingo.Control(["--warn=none", "--configuration=tweety", "--opt-strategy=usc"])
        self._unknown = ""
        # The record types of which there may be any number.
        self.unlimited: Collection[str] = ()
        try:
            self._ground(sides, goals)
        except Unsupported as error:
            self._unknown = f"the bound cannot cover this: {error}"
        except OutOfTime:
            self._unknown = self._timeout_message()

    def find(self, question: str, replay: Replay, word: str = "", *, smallest: bool = True) -> Answer:
        """No package is returned until the real engine has shown the same."""
        if self._unknown:
            return Answer(unknown=self._unknown)
        self._clock.restart()
        try:
            best, finished = self._solve(question, word, smallest=False)
            if best is None:
                return Answer(unknown="" if finished else self._timeout_message())
            # The search for the smallest shows nothing until it ends, so the first one found is kept to fall back on.
            least, finished = self._solve(question, word, smallest=True) if smallest else (None, False)
            self._clock.restart()
            chosen, holding = least or best
            witness = Witness(self._space, self._rules, chosen)
            made = witness.package(self._scheme, holding, self._clock.check)
            package = round_trip(self._scheme, made)
        except OutOfTime:
            return Answer(unknown=self._timeout_message())
        except (InputError, OverflowError, ValueError):
            return Answer(unknown="the solver's package has a value that no reading can hold")
        if shows := replay(package):
            return Answer(package, shows, is_smallest=finished)
        if witness.register_rows > sum(map(len, made.context.registers.values())):
            return Answer(unknown="the solver's package has a register's row that none of its names would find")
        if self._numbers.products.items:
            return Answer(unknown="the bound cannot cover a clause that multiplies two of a package's values")
        return Answer(unknown="the solver found a package that pyDatalog does not confirm")

    def find_greedily(self, question: str, replay: Replay) -> Answer:
        """A short search that follows the goals' `#heuristic` statements. Finding nothing proves nothing."""
        options: Any = self._control.configuration
        usual = options.solver.heuristic, options.solve.solve_limit
        options.solver.heuristic, options.solve.solve_limit = "Domain", _GREEDY_CONFLICTS
        try:
            return self.find(question, replay, smallest=False)
        finally:
            options.solver.heuristic, options.solve.solve_limit = usual

    def _ground(self, sides: Sequence[Side], goals: Goals) -> None:
        rules, shapes = self._rules, [input_shape(side.scheme) for side in sides]
        programs = [slice_for(side.scheme.program, side.asked) for side in sides]
        controls = dict.fromkeys(control for side in sides for control in side.scheme.file.controls)
        groups = text_groups(zip(programs, shapes, strict=True))
        self.unlimited = kinds = kinds_of_records(programs, shapes)
        self._space = Space(shapes, controls, groups, kinds, self._bound, rules)
        if len(sides) > 1:
            programs = [split_by_clause(program) for program in programs]
        translations = []
        for side, program, shape in zip(sides, programs, shapes, strict=True):
            names = translate(program, self._space.view(shape, side.without_doubts), rules)
            translations.append(names)
            rules.lines += exposed(side.name, side.asked, program, names)
            rules.lines += [f"{side.name}_cannot_read :- {body}." for body in self._space.unreadable_by(shape)]
        if sides[-1].without_doubts:
            rules.lines += difference_hints(programs[0], rules.word, *translations)
            solver: Any = self._control.configuration.solver
            solver.heuristic = "Domain"
        rules.lines += goals(rules.word)
        self._control.add("\n".join(rules.lines))
        self._control.ground(context=self._numbers)
        self._numbers.link(self._control, rules.passes)
        self._control.register_propagator(self._numbers)  # type: ignore[arg-type]

    def _solve(self, question: str, word: str, smallest: bool) -> tuple[_Found | None, bool]:
        solve: Any = self._control.configuration.solve
        solve.opt_mode, solve.models = ("opt", 0) if smallest else ("ignore", 1)
        goal = clingo.Function("goal", [clingo.Function(question), clingo.Number(self._rules.word(word))])
        atom = self._control.symbolic_atoms[goal]
        if atom is None or not atom.literal:
            return None, True
        best = None

        def keep(model: clingo.Model) -> bool:
            nonlocal best
            if not self._numbers.gave_up:
                best = list(model.symbols(shown=True)), self._numbers.holding_in(model)
            return not self._numbers.gave_up

        with self._control.solve([atom.literal], on_model=keep, async_=True) as solving:
            while not solving.wait(_POLL_SECONDS):
                if self._clock.is_up:
                    solving.cancel()
            result = solving.get()
        return best, result.exhausted and not result.interrupted and not self._numbers.gave_up

    def _timeout_message(self) -> str:
        return f"no answer came in {self._bound.seconds:g} s of CPU time: allow more --seconds, or fewer --records"
