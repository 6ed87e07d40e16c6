"""Plants a named case in a clean job. Each fault changes the facts and returns the verdicts that must follow."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from random import Random
from typing import NamedTuple

from prestart.corpus.generator.clean_job import TENTH, clean_job, minutes
from prestart.corpus.generator.job import Job
from prestart.corpus.generator.requirements import Requirement, rulebook
from prestart.rules.scheme import SATISFIED

MISSING, INCONSISTENT, EXPIRED = "MISSING", "INCONSISTENT", "EXPIRED"
# The verdict that each control that it breaks must get.
Expected = dict[str, str]
Fault = Callable[[Job, Random], Expected]


class NoTarget(Exception):
    """The job has no control that this fault could break."""


@dataclass(frozen=True)
class Planted:
    job: Job
    expected: Expected

    @property
    def verdicts(self) -> dict[str, str]:
        """The gold, from what was planted alone: every control that no fault broke is satisfied."""
        return {need.control: SATISFIED for need in rulebook().needs(self.job.hazards)} | self.expected


def plant_case(case: str, rng: Random) -> Planted:
    while True:
        job = clean_job(rng)
        try:
            expected = CASES[case].fault(job, rng)
        except NoTarget:
            continue
        gas_controls = {need.control for need in _gas_needs(job)}
        if gas_controls and gas_controls.isdisjoint(expected) and rng.random() < 0.25:
            _add_cured_failure(job, rng)
        return Planted(job, expected)


def _needs(job: Job, wanted: Callable[[Requirement], object]) -> list[Requirement]:
    return [need for need in rulebook().needs(job.hazards) if wanted(need)]


def _gas_needs(job: Job) -> list[Requirement]:
    return _needs(job, lambda need: need.at_most)


def _pick(needs: list[Requirement], rng: Random) -> Requirement:
    if not needs:
        raise NoTarget
    return rng.choice(needs)


def _past_the_limit(need: Requirement, analyte: str, rng: Random) -> Decimal:
    excess = TENTH * rng.choice([1, rng.randint(2, 40)])
    too_low = analyte in need.at_least and rng.random() < 0.7
    return need.at_least[analyte] - excess if too_low else need.at_most[analyte] + excess


def _add_cured_failure(job: Job, rng: Random) -> None:
    """A failed test that has aged out and been retested. It looks like a fault and is none."""
    need = rng.choice(_gas_needs(job))
    retest = rng.choice([test for test in job.tests if test.analyte in need.at_most])
    longest = max(other.fresh_minutes for other in _gas_needs(job))
    taken_at = job.start - minutes(rng, longest + 5, longest + 60)
    job.tests.insert(0, replace(retest, value=_past_the_limit(need, retest.analyte, rng), taken_at=taken_at))


def _remove(job: Job, need: Requirement, rng: Random) -> Expected:
    if need.isolates:
        job.points = [point for point in job.points if point.kind != need.isolates]
    elif need.attaches:
        attachment = next(attachment for attachment in job.attachments if attachment.kind == need.attaches)
        if rng.random() < 0.4:
            attachment.in_package, attachment.valid_until = False, None
        else:
            job.attachments.remove(attachment)
    else:
        analyte = rng.choice(list(need.at_most))
        job.tests = [test for test in job.tests if test.analyte != analyte]
        return {other.control: MISSING for other in _gas_needs(job) if analyte in other.at_most}
    return {need.control: MISSING}


def _removable(job: Job) -> list[Requirement]:
    return _needs(job, lambda need: need.isolates or need.attaches or need.at_most)


def control_missing(job: Job, rng: Random) -> Expected:
    return _remove(job, rng.choice(_removable(job)), rng)


def two_missing(job: Job, rng: Random) -> Expected:
    first = control_missing(job, rng)
    return first | _remove(job, _pick([need for need in _removable(job) if need.control not in first], rng), rng)


def signoff_missing(job: Job, rng: Random) -> Expected:
    job.signatures = rng.choice([[], [replace(signature, signed_at=None) for signature in job.signatures]])
    return {need.control: MISSING for need in _needs(job, lambda need: need.signed_for)}


def reading_stale(job: Job, rng: Random) -> Expected:
    window = _pick(_gas_needs(job), rng).fresh_minutes
    age = minutes(rng, window + 5, window + rng.choice([5, 120]))
    for test in job.tests:
        test.taken_at = job.start - age
    return {need.control: EXPIRED for need in _gas_needs(job) if age > timedelta(minutes=need.fresh_minutes)}


def reading_out_of_limit(job: Job, rng: Random) -> Expected:
    need = _pick(_gas_needs(job), rng)
    test = rng.choice([test for test in job.tests if test.analyte in need.at_most])
    test.value = _past_the_limit(need, test.analyte, rng)
    return {other.control: INCONSISTENT for other in _gas_needs(job) if not other.allows(test.analyte, test.value)}


def cert_expired(job: Job, rng: Random) -> Expected:
    need = _pick(_needs(job, lambda need: need.attaches in rulebook().dated), rng)
    attachment = next(attachment for attachment in job.attachments if attachment.kind == need.attaches)
    attachment.valid_until = job.start.date() - timedelta(days=rng.choice([1, rng.randint(2, 120)]))
    return {need.control: EXPIRED}


def window_closed(job: Job, rng: Random) -> Expected:
    job.closes = job.start - timedelta(minutes=rng.choice([0, 15, 30, 60]))
    return {"WIN-VALID": EXPIRED}


def _unsign_a_hazard(job: Job, rng: Random) -> str:
    """Another hazard stays signed for, so that the package still has a signature."""
    if len(job.hazards) < 2:
        raise NoTarget
    hazard = rng.choice(job.hazards)
    for signature in job.signatures:
        signature.hazards = [covered for covered in signature.hazards if covered != hazard]
    job.signatures = [signature for signature in job.signatures if signature.hazards]
    return hazard


def signoff_unscoped(job: Job, rng: Random) -> Expected:
    hazard = _unsign_a_hazard(job, rng)
    return {need.control: INCONSISTENT for need in _needs(job, lambda need: need.signed_for == hazard)}


def hazard_undeclared(job: Job, rng: Random) -> Expected:
    """The hazard's tests, points and papers stay in the package, with nothing to account for them."""
    job.hazards.remove(_unsign_a_hazard(job, rng))
    return {"DEC-CONS": INCONSISTENT}


def isolation_open(job: Job, rng: Random) -> Expected:
    need = _pick(_needs(job, lambda need: need.isolates), rng)
    point = rng.choice([point for point in job.points if point.kind == need.isolates])
    point.state = rng.choice(["open", "open", "not_applied"])
    return {need.control: INCONSISTENT}


def isolation_conflict(job: Job, rng: Random) -> Expected:
    need = _pick(_needs(job, lambda need: need.isolates), rng)
    point = rng.choice([point for point in job.points if point.kind == need.isolates])
    job.points.insert(rng.randint(0, len(job.points)), replace(point, state="open"))
    return {need.control: INCONSISTENT}


# No two groups touch the same evidence, so one fault from each leaves the others' verdicts unchanged.
_INDEPENDENT_FAULTS: list[list[Fault]] = [
    [reading_stale, reading_out_of_limit],
    [isolation_open, isolation_conflict],
    [signoff_missing, signoff_unscoped],
    [cert_expired],
    [window_closed],
]


def mixed_faults(job: Job, rng: Random) -> Expected:
    expected: Expected = {}
    for group in rng.sample(_INDEPENDENT_FAULTS, rng.randint(2, 3)):
        expected |= rng.choice(group)(job, rng)
    return expected


class Case(NamedTuple):
    # How many of every 60 packages.
    share: int
    fault: Fault


CASES = {
    "clean": Case(10, lambda job, rng: {}),
    "control_missing": Case(6, control_missing),
    "two_missing": Case(3, two_missing),
    "signoff_missing": Case(3, signoff_missing),
    "reading_stale": Case(5, reading_stale),
    "cert_expired": Case(4, cert_expired),
    "window_closed": Case(3, window_closed),
    "signoff_unscoped": Case(5, signoff_unscoped),
    "isolation_open": Case(5, isolation_open),
    "isolation_conflict": Case(3, isolation_conflict),
    "hazard_undeclared": Case(5, hazard_undeclared),
    "reading_out_of_limit": Case(4, reading_out_of_limit),
    "mixed_faults": Case(4, mixed_faults),
}
