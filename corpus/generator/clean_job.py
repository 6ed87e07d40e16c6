"""Draws a job with nothing wrong. Some sit exactly on a limit, so that a checker that holds too much is seen."""

from datetime import datetime, timedelta, timezone
from decimal import Decimal
from random import Random

from prestart.corpus.generator.job import Attachment, GasTest, Job, Point, Signature
from prestart.corpus.generator.requirements import Requirement, rulebook
from prestart.corpus.generator.words import PLANT

ON_THE_LIMIT = 0.1
_HOURS_FROM_UTC = (0, 0, 0, 1, 2, 10, -5)
TENTH = Decimal("0.1")


def minutes(rng: Random, least: int, most: int) -> timedelta:
    """In the steps of five that people write."""
    return timedelta(minutes=rng.randrange(least, most + 1, 5))


def clean_job(rng: Random) -> Job:
    asset, task, hazards = rng.choice(PLANT["tasks"])
    zone = timezone(timedelta(hours=rng.choice(_HOURS_FROM_UTC)))
    # From 07:00 to 15:00, so that every time in the package falls on the day of the start.
    start = datetime(2026, 1, 5, 7, tzinfo=zone) + timedelta(days=rng.randrange(700), minutes=15 * rng.randrange(33))
    hour = start.replace(minute=0)
    job = Job(
        permit=f"PTW-{rng.randrange(10_000, 100_000)}",
        site=rng.choice(PLANT["sites"]),
        asset=asset.format(rng.randrange(10, 100)),
        task=task,
        start=start,
        opens=hour - timedelta(hours=rng.randint(2, 4)),
        closes=hour + timedelta(hours=rng.randint(2, 8)),
        hazards=list(hazards),
    )
    needs = rulebook().needs(hazards)
    numbers = iter(rng.sample(range(1000, 10_000), 3 * len(needs)))
    for need in needs:
        if kind := need.isolates:
            prefix = rng.choice(PLANT["tag_prefixes"][kind])
            job.points += [Point(f"{prefix}-{next(numbers)}", kind) for _ in range(rng.randint(1, 3))]
        if kind := need.attaches:
            days_left = 0 if rng.random() < ON_THE_LIMIT else rng.randint(1, 365)
            last_day = start.date() + timedelta(days=days_left) if kind in rulebook().dated else None
            job.attachments.append(Attachment(kind, f"{PLANT['reference_prefixes'][kind]}-{next(numbers)}", last_day))
    job.tests = _passing_tests([need for need in needs if need.at_most], start, rng)
    job.signatures = _signatures(job, rng)
    return job


def _passing_tests(needs: list[Requirement], start: datetime, rng: Random) -> list[GasTest]:
    if not needs:
        return []
    freshest = min(need.fresh_minutes for need in needs)
    taken_at = start - minutes(rng, freshest if rng.random() < ON_THE_LIMIT else 10, freshest)
    tests = []
    for analyte, unit in rulebook().units.items():
        if ceilings := [need.at_most[analyte] for need in needs if analyte in need.at_most]:
            lowest, highest = max(need.at_least.get(analyte, Decimal(0)) for need in needs), min(ceilings)
            if rng.random() < ON_THE_LIMIT:
                value = rng.choice([lowest, highest])
            else:
                value = lowest + TENTH * rng.randrange(int((highest - lowest) / TENTH / 2))
            substance = rng.choice(PLANT["toxic_gases"]) if analyte == "toxic" else ""
            tests.append(GasTest(analyte, value.quantize(TENTH), unit, taken_at, substance))
    return tests


def _signatures(job: Job, rng: Random) -> list[Signature]:
    scopes = rng.choice([[list(job.hazards)], [[hazard] for hazard in job.hazards]])
    people = (rng.sample(PLANT[names], len(scopes)) for names in ("forenames", "surnames", "roles"))
    return [
        Signature(f"{forename} {surname}", role, scope, job.start - minutes(rng, 5, 90))
        for scope, forename, surname, role in zip(scopes, *people, strict=True)
    ]
