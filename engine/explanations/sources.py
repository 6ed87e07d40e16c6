"""What a row rests on, besides the package: facts from outside it, and what a site added to a shipped scheme."""

from collections.abc import Sequence

from prestart.engine.derivation import Derived, Fact, leaves
from prestart.rules.program import PACKAGE
from prestart.rules.scheme import Scheme


def own_leaves(derived: Derived, key: tuple[str, str], grounds: Sequence[Fact]) -> list[Fact]:
    """The given facts under `grounds`, less those that only say why a package has the row at all."""
    reasons = (premise for derivation in derived["required"][key] for premise in derivation.premises())
    own = {key[0]} if key[1] == PACKAGE else set(key)
    passed = [Fact("required", key), *(it for it in reasons if derived[it.predicate][it.row] and own & set(it.row))]
    return list(leaves(derived, grounds, passed))


class SiteReliance:
    """Whether facts hold only by way of a site's own clauses or table rows."""

    def __init__(self, scheme: Scheme, derived: Derived) -> None:
        self._scheme, self._derived = scheme, derived
        self._known: dict[Fact, bool] = {}

    def all_of(self, facts: Sequence[Fact]) -> bool:
        """A failure that the shipped scheme finds by itself is not the site's, though the site finds one too."""
        return bool(self._scheme.site_files and facts) and all(map(self._needs_site, facts))

    def _needs_site(self, goal: Fact) -> bool:
        files, known, waiting = self._scheme.site_files, self._known, [goal]
        # With no recursion, since a proof can be as deep as a package is long.
        while waiting:
            fact = waiting[-1]
            derivations = self._derived[fact.predicate][fact.row]
            ways = [each.premises() for each in derivations if each.clause.place.source not in files]
            if unknown := [premise for way in ways for premise in way if premise not in known]:
                waiting += unknown
            elif derivations:
                known[waiting.pop()] = all(any(known[premise] for premise in way) for way in ways)
            else:
                place = self._scheme.places.get(fact)
                known[waiting.pop()] = place is not None and place.source in files
        return known[goal]
