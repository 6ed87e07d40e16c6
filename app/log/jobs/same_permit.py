"""Whether two checks are of one permit, where the log does not say so."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from prestart.facts.desk import DeskRecord, id_of
from prestart.facts.errors import SchemeError
from prestart.log.entry import CHECK, NOT_CHECKED, NOTHING_FOUND, Listed
from prestart.log.store import DecisionLog

_PARTICULARS = """SELECT number,
    json_extract(body, '$.permit', '$.places', '$.parts.desk', '$.parts.board', '$.parts.document')
    FROM entries WHERE number IN (SELECT value FROM json_each(?)) AND json_valid(body)"""
# The permit's number is slow to get, so it is left out before the entry `first`.
_NAMES = """SELECT package, julianday(work_start), CASE WHEN number >= :first THEN
    (SELECT json_extract(body, '$.permit') FROM entries AS own WHERE own.number = listing.number AND json_valid(body))
    END FROM listing WHERE number """
_AT_A_TIME = 2_000


class _Check(NamedTuple):
    listed: Listed
    id: str
    permit: str
    places: frozenset[str]
    document: str | None
    is_on_board: bool
    # Its id came from a desk file or a program, and not from its file's name.
    has_own_id: bool = False


class Rechecks(NamedTuple):
    """Each is from one entry to another."""

    replaced_by: dict[int, int]
    # To a later check of the same permit, which did not take its place.
    beside: dict[int, int]
    # From a check made elsewhere, to the board's last decision before it on the same document and start.
    after_board: dict[int, int]


class PermitMatcher:
    def __init__(self, log: DecisionLog) -> None:
        self._log = log

    def only_shares_file_name(self, earlier: Listed, later: Listed) -> bool:
        """An earlier release's desk took any file of the same name for a new copy."""
        if later.kind != CHECK or later.cause or later.person:
            return False
        if len({self._log.entry(each.number).parts.get("document") for each in (earlier, later)}) == 1:
            return False
        first, second = (_normalised(self._as_read(each.number)[0]) for each in (earlier, later))
        return bool(first and second and first != second)

    def rechecks(self, of_one_scheme: Sequence[Listed], days: Mapping[int, str], removed: Collection[int]) -> Rechecks:
        """While a job is on the board, only the desk replaces it."""
        checks = self._checks(of_one_scheme)
        found = Rechecks({}, {}, dict(_after_board(checks)))
        later: dict[tuple[object, ...], list[_Check]] = defaultdict(list)

        def nearest(check: _Check, scope: object, on_board: Iterable[bool] = (False, True)) -> _Check | None:
            lists = (later.get((scope, where, *key)) for where in on_board for key in _lookup_keys(check))
            return min(filter(None, (_first_at_its_place(check, each) for each in lists if each)), default=None)

        for check in reversed(checks):
            number = check.listed.number
            # Files of any two days may share a name, so one with no permit number is known by its very bytes.
            day, any_day = days[number], "" if check.permit or not check.listed.work_start else check.document
            if check.is_on_board:
                again = nearest(check, day, on_board=[True]) if number in removed else None
                other = nearest(check, day, on_board=[False]) or nearest(check, any_day, on_board=[False])
            elif not (again := nearest(check, day)):
                other = nearest(check, any_day)
                again = other if other and _was_moved(check, other) else None
            if again:
                found.replaced_by[number] = again.listed.number
            elif other:
                found.beside[number] = other.listed.number
            if check.listed.outcome != NOT_CHECKED:
                for key in _index_keys(check):
                    later[day, check.is_on_board, *key].append(check)
                    later[any_day, check.is_on_board, *key].append(check)
        return found

    def says_the_same(self, check: int, decision: int) -> bool:
        """Of two with one document and start. A check that names no asset has the places that were read."""
        own, other = self._log.entry(check), self._log.entry(decision)
        is_same_job = own.asset in (other.asset, "; ".join(own.places))
        return is_same_job and (own.outcome, own.verdicts) == (other.outcome, other.verdicts)

    def _checks(self, decisions: Sequence[Listed]) -> list[_Check]:
        listed = {each.number: each for each in decisions}
        numbers, uses, checks, desks = [*listed], Counter(it.package.casefold() for it in decisions), [], {}
        for first in range(0, len(numbers), _AT_A_TIME):
            for number, said in self._log.rows(_PARTICULARS, [json.dumps(numbers[first : first + _AT_A_TIME])]):
                permit, places, desks[number], board, document = json.loads(said)
                name = listed[number].package.casefold()
                if permit is None:
                    # An earlier release did not log these. A reading is opened only where an id is used twice.
                    permit, places = self._as_read(number) if uses[name] > 1 else ("", ())
                places = frozenset(map(_normalised, places))
                checks.append(_Check(listed[number], name, _normalised(permit), places, document, bool(board)))
        ids = Counter(permit for permit, _ in {(it.permit, it.id) for it in checks if it.permit})
        return sorted(
            it._replace(has_own_id=self._has_own_id(desks[it.listed.number])) if ids[it.permit] > 1 else it
            for it in checks
        )

    def _has_own_id(self, digest: str) -> bool:
        record = DeskRecord.model_validate_json(self._log.kept(digest))
        return bool(record.asset or record.job) or record.id != id_of(record.file)

    def _as_read(self, number: int) -> tuple[str, Sequence[str]]:
        # Imported here, since a list has no need of the engine.
        from prestart.checking.particulars import particulars_of
        from prestart.log.replaying.replay import reading_of, scheme_of_entry

        entry = self._log.entry(number)
        if not entry.is_decision:
            return "", ()
        try:
            found = particulars_of(scheme_of_entry(self._log, entry), reading_of(self._log, entry))
        except SchemeError:
            return "", ()
        return found.number, found.places


def related_package_ids(log: DecisionLog, numbers: Collection[int], head: int) -> set[str]:
    """The id of every check that could take the place of one of these entries, and a few more."""
    values = {"first": min(numbers), "own": json.dumps([*numbers])}
    own = log.rows(_NAMES + "IN (SELECT value FROM json_each(:own))", values)
    ids, starts = {package.casefold() for package, _, _ in own}, {start for _, start, _ in own if start}
    permits = {_normalised(permit) for _, _, permit in own if permit}
    return {
        package
        for after in range(0, head, _AT_A_TIME)
        for package, start, permit in log.rows(_NAMES + f"BETWEEN {after + 1} AND {after + _AT_A_TIME}", values)
        if package.casefold() in ids or start in starts or (permit and _normalised(permit) in permits)
    }


def _index_keys(check: _Check) -> Iterator[tuple[object, ...]]:
    yield from [("id", check.id), ("id", check.id, check.permit)]
    if check.permit:
        yield "permit", check.permit, check.has_own_id


def _lookup_keys(check: _Check) -> list[tuple[object, ...]]:
    if not check.permit:
        return [("id", check.id)]
    # Two ids that a desk gave are two jobs, whatever their permits' numbers.
    by_number = [("permit", check.permit, has_own_id) for has_own_id in {False, not check.has_own_id}]
    return [("id", check.id, check.permit), ("id", check.id, ""), *by_number]


def _first_at_its_place(check: _Check, newest_first: Sequence[_Check]) -> _Check | None:
    for each in reversed(newest_first):
        if not (check.places and each.places) or check.places & each.places:
            return each
    return None


def _was_moved(check: _Check, later: _Check) -> bool:
    """Whether a check for another day is of the same work, and not of another day's work under the same permit."""
    is_same_document = check.document == later.document
    if not check.listed.work_start:
        return is_same_document
    moments = check.listed.work_start, check.listed.logged_at, later.listed.logged_at
    start, checked, checked_again = map(datetime.fromisoformat, moments)
    may_have_been_worked = check.listed.outcome == NOTHING_FOUND and checked - timedelta(days=1) <= start
    return checked_again < start or (is_same_document and not may_have_been_worked)


def _after_board(checks: Iterable[_Check]) -> Iterator[tuple[int, int]]:
    on_board: dict[object, int] = {}
    for check in checks:
        start = check.listed.work_start
        key = check.document, datetime.fromisoformat(start) if start else check.id
        if check.is_on_board:
            on_board[key] = check.listed.number
        elif check.document and check.listed.kind == CHECK and key in on_board:
            yield check.listed.number, on_board[key]


def _normalised(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
