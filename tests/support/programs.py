"""Random stratified programs, and an evaluator too simple to be wrong that shares nothing with the product."""

import operator
from itertools import compress, product
from typing import NamedTuple

DOMAIN = range(4)
VARIABLES = "XYZ"
GIVEN = {"n": 1, "e": 2}
COMPARISONS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


class Atom(NamedTuple):
    name: str
    terms: tuple
    negated: bool = False

    def __str__(self):
        return f"{'not ' * self.negated}{self.name}({', '.join(map(str, self.terms))})"

    def allowing(self, ways, facts):
        named = [term for term in self.terms if term != "_"]
        rows = {tuple(compress(row, (term != "_" for term in self.terms))) for row in facts[self.name]}
        return [values for values in ways if (tuple(map(values.get, named, named)) in rows) != self.negated]


class Comparison(NamedTuple):
    left: str
    sign: str
    right: str | int
    offset: int

    def __str__(self):
        return f"{self.left} {self.sign} {self.right}" + (f" + {self.offset}" if self.offset else "")

    def allowing(self, ways, _):
        test = COMPARISONS[self.sign]
        return [values for values in ways if test(values[self.left], values.get(self.right, self.right) + self.offset)]


class RandomProgram:
    """Three layers of two predicates. A clause reads its own layer and those below, and negates only those below."""

    def __init__(self, random):
        self._random = random
        self.arities = dict(GIVEN)
        self.layers = []
        for layer in range(3):
            below = list(self.arities)
            own = [f"p{layer}", f"q{layer}"]
            self.arities |= {name: random.choice([0, 1, 2, 2, 2]) for name in own}
            clauses = [self._clause(name, below, below) for name in own]
            clauses += [self._clause(random.choice(own), below + own * 3, below) for _ in range(3)]
            self.layers.append(clauses)

    def _atom(self, name, terms, negated=False):
        return Atom(name, tuple(self._random.choice(terms) for _ in range(self.arities[name])), negated)

    def _clause(self, name, readable, negatable):
        choice, randint = self._random.choice, self._random.randint
        body = [self._atom(choice(readable), [*VARIABLES * 3, "_", choice(DOMAIN)]) for _ in range(randint(1, 2))]
        bound = [variable for variable in VARIABLES if any(variable in atom.terms for atom in body)]
        known = [*bound * 4, choice(DOMAIN)]
        body += [self._atom(choice(negatable), [*known, "_"], True) for _ in range(choice([0, 0, 1, 2]))]
        if bound and choice([True, False, False]):
            body.append(Comparison(choice(bound), choice(list(COMPARISONS)), choice(known), randint(0, 1)))
        return self._atom(name, known), body

    def text(self):
        """With its clauses, and the literals of each, in a new order on every call."""
        lines = [
            f".decl {name}({', '.join(f'c{column}: number' for column in range(arity))})"
            for name, arity in self.arities.items()
            if name not in GIVEN
        ]
        for head, body in (clause for layer in self.layers for clause in layer):
            lines.append(f"{head} :- {', '.join(map(str, self._random.sample(body, len(body))))}.")
        return "\n".join(self._random.sample(lines, len(lines)))

    def given(self):
        return {
            name: [row for row in product(DOMAIN, repeat=arity) if self._random.random() < 0.7 / arity]
            for name, arity in GIVEN.items()
        }

    def model(self, given):
        """Tries every value of every variable in every clause of a layer, until nothing is new."""
        facts = {name: set(given.get(name, ())) for name in self.arities}
        assignments = [dict(zip(VARIABLES, row, strict=True)) for row in product(DOMAIN, repeat=len(VARIABLES))]
        for layer in self.layers:
            size = None
            while size != (size := sum(map(len, facts.values()))):
                for head, body in layer:
                    ways = assignments
                    for literal in body:
                        ways = literal.allowing(ways, facts)
                    facts[head.name].update(tuple(values.get(term, term) for term in head.terms) for values in ways)
        return facts
