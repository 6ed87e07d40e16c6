"""Handover notes in prose."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from random import Random

from prestart.corpus.generator.job import Job
from prestart.corpus.generator.words import PHRASES

Clock = Callable[[datetime], str]
_HOURS = ("twelve", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")


def briefing(job: Job, rng: Random) -> str:
    heading = f"{job.site}: pre-job briefing, {job.start.day} {job.start:%B %Y}"
    return "\n\n".join([heading, *map(" ".join, _paragraphs(job, rng, _spoken))]) + "\n"


def shift_notes(job: Job, rng: Random) -> str:
    lines = [f"- {sentence}" for paragraph in _paragraphs(job, rng, _digits) for sentence in paragraph]
    return "\n".join([f"Shift handover, {job.start:%a %d %b %Y}", "", *lines]) + "\n"


def email(job: Job, rng: Random) -> str:
    heading = f"To: Permit desk\nDate: {job.start:%A, %B} {job.start.day}, {job.start.year}\nSubject: {job.asset}"
    return "\n\n".join([heading, "Hi all,", *map(" ".join, _paragraphs(job, rng, _twelve_hour)), "Thanks"]) + "\n"


def _paragraphs(job: Job, rng: Random, clock: Clock) -> list[list[str]]:
    opening = [
        rng.choice(PHRASES["task"]).format(asset=job.asset, task=job.task[0].lower() + job.task[1:]),
        rng.choice(PHRASES["window"]).format(permit=job.permit, opens=clock(job.opens), closes=clock(job.closes)),
        rng.choice(PHRASES["declared"]).format(work=_work(job.hazards, rng)),
    ]
    evidence = [list(_points(job, rng)), list(_tests(job, rng, clock)), list(_attachments(job, rng))]
    rng.shuffle(evidence)
    closing = [*_signatures(job, rng, clock), *rng.sample(PHRASES["small_talk"], rng.randint(0, 1))]
    paragraphs = filter(None, [opening, *evidence, closing])
    return [[sentence[0].upper() + sentence[1:] for sentence in paragraph] for paragraph in paragraphs]


def _points(job: Job, rng: Random) -> Iterator[str]:
    for _, entries in groupby(sorted(job.points, key=lambda point: point.tag), key=lambda point: point.tag):
        for repeats, point in enumerate(entries):
            if repeats:
                yield rng.choice(PHRASES["dispute"])
            yield rng.choice(PHRASES["points"][point.kind][point.state]).format(tag=point.tag)


def _tests(job: Job, rng: Random, clock: Clock) -> Iterator[str]:
    for taken_at, tests in groupby(job.tests, key=lambda test: test.taken_at):
        results = [
            rng.choice(PHRASES["gases"][test.substance or test.analyte]).format(value=test.value) for test in tests
        ]
        yield rng.choice(PHRASES["tested"]).format(time=clock(taken_at), results=_listed(results))


def _attachments(job: Job, rng: Random) -> Iterator[str]:
    for attachment in job.attachments:
        day = attachment.valid_until
        yield rng.choice(PHRASES["in_package"] if attachment.in_package else PHRASES["asked_for"]).format(
            paper=rng.choice(PHRASES["papers"][attachment.kind]),
            reference=attachment.reference,
            until=rng.choice(PHRASES["until"]).format(day=f"{day.day} {day:%B %Y}") if day else "",
        )


def _signatures(job: Job, rng: Random, clock: Clock) -> Iterator[str]:
    for signature in job.signatures:
        yield rng.choice(PHRASES["signed"] if signature.signed_at else PHRASES["awaited"]).format(
            name=signature.name,
            role=signature.role.lower(),
            work=_work(signature.hazards, rng),
            time=clock(signature.signed_at) if signature.signed_at else "",
        )


def _work(hazards: Sequence[str], rng: Random) -> str:
    return _listed([rng.choice(PHRASES["work"][hazard]) for hazard in hazards])


def _listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))


def _digits(moment: datetime) -> str:
    return f"{moment:%H:%M}"


def _twelve_hour(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


def _spoken(moment: datetime) -> str:
    past = {15: "quarter past", 30: "half past"}.get(moment.minute)
    if past is None:
        return _digits(moment)
    part_of_day = "morning" if moment.hour < 12 else "afternoon" if moment.hour < 18 else "evening"
    return f"{past} {_HOURS[moment.hour % 12]} this {part_of_day}"
