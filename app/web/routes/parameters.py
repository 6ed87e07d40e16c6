"""Turns what a request gives into log entries, starts and zones."""

from datetime import tzinfo

from fastapi import HTTPException

from prestart.facts.errors import InputError
from prestart.facts.values import parse_time, spell_time
from prestart.facts.zones import parse_zone, place_in
from prestart.log.entry import Entry
from prestart.web.desk.desk import Desk
from prestart.web.pages import Page
from prestart.web.views.lineage import Lineage


def entry_of(desk: Desk, number: int) -> Entry:
    if not 0 < number <= desk.log.head()[0]:
        raise HTTPException(404, f"the log has no entry {number}")
    return desk.log.entry(number)


def newest_of(desk: Desk, number: int) -> Entry:
    """The last decision on the permit that this entry is about."""
    desk.cards()
    if not (decisions := Lineage(desk.log, entry_of(desk, number).number).decisions):
        raise HTTPException(404, f"entry {number} is about no package")
    return desk.log.entry(decisions[-1].number)


def entries_in(texts: list[str], page: Page) -> list[int]:
    if not texts or not all(text.isdecimal() and len(text) < 18 for text in texts):
        raise InputError("tick at least one package")
    return [entry_of(page.desk, int(text)).number for text in texts]


def start_from(local: str, zone: str) -> str:
    """A start as a desk file would have it. With no zone here, it needs its own or the site's."""
    if not local.strip() or not zone.strip():
        return local.strip()
    try:
        moment = parse_time(local)
        return spell_time(moment if moment.tzinfo else place_in(parse_zone(zone), moment))
    except ValueError as error:
        raise InputError(f"the start cannot be used: {error}") from error


def zone_from(typed: str, site_zone: tzinfo | None) -> str:
    """Its proper name. Empty if it is blank, or says only what the site file does."""
    try:
        zone = parse_zone(typed) if typed.strip() else site_zone
    except ValueError as error:
        raise InputError(str(error)) from error
    return "" if zone == site_zone else str(zone)
