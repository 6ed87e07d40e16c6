"""The desk's three rules, under any order of acts."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.strategies import integers, sampled_from

from prestart.facts.errors import InputError
from prestart.log.entry import DROPPED, NOTHING_FOUND, REMOVAL, digest_of
from prestart.log.replaying.replay import SAME, replay
from prestart.log.verify import verify
from prestart.web.desk.board.log import OutOfDate
from support.lockout import (
    ACTIVE,
    ANN,
    CLOSED,
    ELSEWHERE,
    LOCKOUT,
    PHOTO,
    RESTART,
    START,
    TOO_LATE,
    listing,
    opened,
    put,
    with_status,
)

DOCUMENTS = sampled_from(
    [LOCKOUT, CLOSED, ACTIVE, RESTART, ELSEWHERE, PHOTO, LOCKOUT[:40], CLOSED.replace(b"1A", b"1B")]
)
NAMES = sampled_from(["lock.txt", "restart.txt", "lock (1).txt", "scan.txt"])
MORNING = (listing(lock=START, restart=START), ("lock.txt", LOCKOUT), ("restart.txt", RESTART))
ANY = integers(0, 11)
BY_ANN = {"person": ANN, "why": "Seen on site"}


class Desk(RuleBasedStateMachine):
    @initialize()
    def open(self):
        self.stack = ExitStack()
        self.log = Path(self.stack.enter_context(TemporaryDirectory()), "decisions.log")
        self.desk = self.stack.enter_context(opened(self.log))
        self.uploaded, self.entries = {LOCKOUT, RESTART}, []
        put(self.desk, *MORNING)

    def teardown(self):
        with getattr(self, "stack", ExitStack()):
            if hasattr(self, "log"):
                assert not verify(self.log).faults

    def board(self):
        return {name: (it.entry, it.confirmations, it.questions) for name, it in self.desk.cards().items()}

    def twice(self, act):
        """An act that is refused logs nothing, and one that is repeated logs no more."""
        head = self.desk.log.head()
        try:
            act()
        except (InputError, OutOfDate):
            assert self.desk.log.head() == head
            return
        head = self.desk.log.head()
        act()
        assert self.desk.log.head() == head

    def card(self, choice):
        cards = [*self.desk.cards().values()]
        return cards[choice % len(cards)]

    @rule(name=NAMES, data=DOCUMENTS)
    def drop(self, name, data):
        before = self.desk.cards()
        self.twice(lambda: put(self.desk, (name, data)))
        self.uploaded.add(data)
        for package, old in before.items():
            new = self.desk.cards()[package]
            if old.report and new.outcome.document != old.outcome.document:
                assert (new.as_read.number, new.as_read.places) == (old.as_read.number, old.as_read.places)

    @rule(with_files=sampled_from([True, False]))
    def drop_the_morning_again(self, with_files):
        before = self.desk.cards()
        self.twice(lambda: put(self.desk, *MORNING[: 3 if with_files else 1]))
        for package, old in before.items():
            assert not old.metadata.listed_as or self.desk.cards()[package].entry.work_start == old.entry.work_start

    @precondition(lambda self: self.desk.cards())
    @rule(choice=ANY, act=sampled_from(["late", "early", "close", "confirm", "suspend", "resume", "attach", "remove"]))
    def act(self, choice, act):
        desk, card = self.desk, self.card(choice)
        number = card.entry.number
        acts = {
            "late": lambda: desk.move_start(number, TOO_LATE, **BY_ANN),
            "early": lambda: desk.move_start(number, START, **BY_ANN),
            "close": lambda: card.report and desk.correct(number, with_status(card, "closed"), **BY_ANN),
            "confirm": lambda: desk.confirm(number, **BY_ANN),
            "suspend": lambda: desk.suspend(number, **BY_ANN),
            "resume": lambda: desk.resume(number, **BY_ANN),
            "attach": lambda: desk.attach(number, "valve.jpg", PHOTO, person=None),
            "remove": lambda: desk.remove([number], **BY_ANN),
        }
        self.twice(acts[act])

    @precondition(lambda self: any(card.questions for card in self.desk.cards().values()))
    @rule(choice=ANY)
    def answer(self, choice):
        asked = [(card, it, key) for card in self.desk.cards().values() for it in card.questions for key in it.answers]
        card, question, key = asked[choice % len(asked)]
        self.twice(lambda: self.desk.answer(card.entry.number, question.id, key, **BY_ANN))

    @rule(choice=ANY)
    def undo(self, choice):
        acts = [it.entry for card in self.desk.cards().values() for it in card.events if it.can_undo]
        if acts := acts + self.desk.taken_off():
            number, head = acts[choice % len(acts)].number, self.desk.log.head()
            self.twice(lambda: self.desk.undo(number, **BY_ANN))
            assert self.desk.log.head() != head

    @rule()
    def restart(self):
        before = self.board()
        self.desk = self.stack.enter_context(opened(self.log))
        assert self.board() == before

    @invariant()
    def only_a_named_act_or_a_new_document_that_was_read_clears_a_job(self):
        log = self.desk.log
        new = [*map(log.entry, range(len(self.entries) + 1, log.head()[0] + 1))]
        self.entries += new
        for entry in (it for it in new if it.is_decision):
            assert replay(log, entry).result == SAME
            if entry.outcome == NOTHING_FOUND and entry.about and log.entry(entry.about).outcome != NOTHING_FOUND:
                assert entry.cleared_by
                for act in (it for it in entry.because if not it.person):
                    own = next(it for it in new if it.package == act.package and it.cause == DROPPED)
                    assert own.is_decision
                    assert not own.about or log.entry(own.about).parts["document"] != own.parts["document"]
        assert all(entry.person for entry in new if entry.kind == REMOVAL)

    @invariant()
    def no_upload_is_lost(self):
        assert all(self.desk.log.kept(digest_of(data)) == data for data in self.uploaded)

    @invariant()
    def nothing_suspended_or_in_question_is_clear_and_a_confirmation_is_of_what_stands(self):
        for card in self.desk.cards().values():
            assert not (card.particulars.is_suspended or card.questions) or card.entry.outcome != NOTHING_FOUND
            for confirmed in (self.desk.log.entry(each.about) for each in card.confirmations):
                assert (confirmed.outcome, confirmed.parts["reading"]) == (
                    card.entry.outcome,
                    card.entry.parts["reading"],
                )


TestDesk = Desk.TestCase
TestDesk.settings = settings(max_examples=settings().max_examples // 12, stateful_step_count=14)
