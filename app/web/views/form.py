"""What the pages of one taught form show of it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from prestart.extract.forms.profile import PROFILE_FILE, Meaning, Profile, Saying, Standing
from prestart.extract.layout.marks import mark_in
from prestart.extract.sentences import sentences_in
from prestart.extract.teach.profile.edit import notes_in
from prestart.facts.errors import PrestartError
from prestart.facts.reading import Doubt
from prestart.teaching.editor import answers, meanings, review, wording
from prestart.teaching.editor.choices import Chooser
from prestart.teaching.folder import DRAFT_FILE, RETIRED_FILE, FormFolder
from prestart.teaching.library import FormLibrary
from prestart.teaching.trial import Trial, releases_its_blank, try_out, unbound_figures, uncompared
from prestart.web.views import form_layout

IN_USE, NOT_APPROVED, DRAFT, RETIRED = "In use", "Not approved", "Draft", "Retired"
_MOST_SUSPECTS = 3
# In sentences.
_TOP = 5
_UNSEEN = "a new entry here holds the job until you say what it is"


class FormRow(NamedTuple):
    """One row of the list of forms."""

    folder: FormFolder
    state: str = ""
    version: str = ""
    undecided: int = 0
    proposals: int = 0
    fault: str = ""

    @property
    def has_changes(self) -> bool:
        return self.state != DRAFT and self.folder.has(DRAFT_FILE)

    @property
    def waits(self) -> bool:
        return bool(self.has_changes or self.proposals or self.state in (DRAFT, NOT_APPROVED))


def listed(folder: FormFolder) -> FormRow:
    try:
        view = FormView(folder)
        return FormRow(folder, view.state, view.profile.file.version, len(view.undecided), len(folder.proposals))
    except PrestartError as error:
        return FormRow(folder, fault=str(error))


class FormView:
    """Shows the form's draft, if it has one."""

    def __init__(self, folder: FormFolder, profile: Profile | None = None) -> None:
        self.folder, self.name, self.lexicon = folder, folder.name, folder.checker.lexicon
        self.file = folder.working_file
        self.profile = profile or folder.load(self.file)
        self.slots, self.label = self.profile.slots, self.profile.label_of

    @property
    def state(self) -> str:
        if self.folder.has(PROFILE_FILE):
            return IN_USE if self.folder.approval else NOT_APPROVED
        return RETIRED if self.folder.has(RETIRED_FILE) else DRAFT

    @property
    def is_draft(self) -> bool:
        return self.file == DRAFT_FILE

    @cached_property
    def undecided(self) -> dict[str, str]:
        """By slot, in the order of the page: why a person should look at it."""
        notes = notes_in(self.profile.text)
        asked = (name for name, slot in self.slots.items() if slot.is_undecided or name in notes)
        return {name: wording.question_for(notes.get(name, _UNSEEN), self.profile) for name in asked}

    def after(self, name: str, step: int = 1) -> str:
        """The next slot that is undecided, wrapping round."""
        names = list(self.slots)[::step]
        at = names.index(name) if name in names else -1
        return next((it for it in (*names[at + 1 :], *names[: max(at, 0)]) if it in self.undecided), "")

    def meaning(self, name: str) -> str:
        return wording.slot_words(self.profile, name, self.lexicon.shape)

    def brief(self, name: str) -> str:
        """A slot's meaning, short enough for the form itself. A long value says enough without its type of record."""
        said = self.meaning(name)
        rest = said.partition(": ")[2]
        return rest if len(rest.partition(",")[0].split()) > 3 and not self.profile.uses[name][1:] else said

    def rules(self, name: str) -> list[str]:
        return wording.rule_words(self.profile, name)

    def said(self, meaning: Meaning) -> str:
        return wording.meaning_words(meaning, self.lexicon.shape)

    @cached_property
    def _tried(self) -> tuple[Trial | None, list[Trial]]:
        return try_out(self.folder.path, self.profile, self.folder.checker)

    @property
    def trials(self) -> list[Trial]:
        return self._tried[1]

    @property
    def releases_its_blank(self) -> bool:
        return releases_its_blank(self._tried[0], self.profile)

    @property
    def is_uncompared(self) -> bool:
        return uncompared(self.profile, self.lexicon.shape)

    def entries(self, name: str) -> list[str]:
        """What the clean copies have written in it."""
        texts = (it.text for trial in self.trials for it in trial.filled.entries if it.slot == name and it.text)
        return [text for text in dict.fromkeys(texts) if text not in self.slots[name].empty]

    def ticked(self, name: str) -> list[str]:
        entries = (it for trial in self.trials for it in trial.filled.entries if it.slot == name)
        return list(dict.fromkeys(box or "a tick" for it in entries for box, mark in it.boxes.items() if mark_in(mark)))

    def chooser(self, name: str) -> Chooser:
        return Chooser(self.profile, name, self.entries(name), self.lexicon, self.whys)

    @cached_property
    def whys(self) -> str:
        return " ".join(row.why for trial in self.trials for row in trial.failing)

    def suspects(self, why: str) -> list[str]:
        """The slots that may say what a failing control asks for, the likeliest first."""
        scores: dict[str, int] = {}
        for name in self.slots:
            chooser = Chooser(self.profile, name, self.entries(name), self.lexicon, why)
            scores |= {name: chooser.relevance(chooser.cures[0].meaning)} if chooser.cures else {}
        return sorted(scores, key=lambda name: -scores[name])[:_MOST_SUSPECTS]

    def suspect_title(self, why: str) -> list[int]:
        """The print at the top of the form that may say it."""
        offers = meanings.offered(self.lexicon, "printed")
        lacking = [it for it in offers if meanings.is_lacking(it, why, self.lexicon.shape)]
        top = enumerate(self.sentences[:_TOP])
        return [at for at, text in top if any(meanings.suitability(it, text, self.lexicon) for it in lacking)][:1]

    def doubts(self, trial: Trial) -> Iterator[tuple[Doubt, str, str]]:
        """Each in plain words, with the slot that it is about, if any is."""
        for doubt in trial.reading.doubts:
            named = [name for name in self.slots if doubt.reason.startswith(f"“{self.label(name)}”")]
            start, end = (doubt.span.start, doubt.span.end) if doubt.span else (0, 0)
            there = [it.slot for it in trial.filled.entries if it.quote[0] < end and start < it.quote[1]]
            slot = next(iter([it for it in there if it in named] or named or there), "")
            yield doubt, wording.without_keys(doubt.reason), slot

    @cached_property
    def holding(self) -> dict[str, str]:
        """By slot: why it holds a clean copy."""
        return {slot: why for trial in self.trials for _, why, slot in self.doubts(trial) if slot}

    @cached_property
    def tables(self) -> list[form_layout.Table]:
        return list(form_layout.tables_of(self.profile))

    @cached_property
    def pictures(self) -> form_layout.Pictures | None:
        return form_layout.pictures_of(self.profile, self.trials, self._tried[0])

    @cached_property
    def sentences(self) -> list[str]:
        return answers.sentences_of(self.profile)

    @cached_property
    def sayings(self) -> dict[str, dict[str, Saying]]:
        return answers.sayings_in(self.profile)

    @cached_property
    def printed(self) -> dict[int, list[str]]:
        """By its place among the sentences, each that means something, and each that may be a rule and does not."""
        unbound = unbound_figures(self.profile)
        said = {at: self.sayings.get(it, {}).values() for at, it in enumerate(self.sentences)}
        return {at: [*map(self.said, it)] for at, it in said.items() if it or self.sentences[at] in unbound}

    def sentences_in(self, text: str) -> list[tuple[str, int | None]]:
        """Those of a piece of print, each with its place if it is among `printed`."""
        places = {self.sentences[at]: at for at in self.printed}
        return [(sentence, places.get(sentence)) for sentence in sentences_in(text) or [text]]

    def sentence_in(self, text: str) -> int | None:
        return next((at for _, at in self.sentences_in(text) if at is not None), None)

    @property
    def standing(self) -> dict[str, Standing]:
        return answers.standing_in(self.profile)

    def place_of(self, answer: Mapping[str, Any]) -> str:
        standing = Standing.model_validate(answer)
        uses = self.profile.uses.get(standing.slot)
        return self.profile.where(standing) + (f", and read it as {self.meaning(standing.slot)}" if uses else "")

    @cached_property
    def in_use(self) -> "FormView":
        """The approved version. A standing answer joins that, whatever the draft makes of its slot."""
        return FormView(self.folder, self.folder.load(PROFILE_FILE)) if self.is_draft and self.folder.approval else self

    @cached_property
    def _others(self) -> dict[str, FormFolder]:
        return {name: it for name, it in FormLibrary(self.folder.checker).folders.items() if name != self.name}

    @cached_property
    def revises(self) -> FormFolder | None:
        return next((self._others.get(act.revises) for act in self.folder.history if act.revises), None)

    @cached_property
    def twin(self) -> FormFolder | None:
        """Another form in use that has the same printed text, so that no copy could tell them apart."""
        forms = (it for it in self.folder.checker.forms if review.has_the_same_print(it, self.profile))
        digests = {it.digest for it in forms}
        return next((it for it in self._others.values() if it.digest() in digests), None) if digests else None

    @cached_property
    def changes(self) -> tuple[str, list[review.Change]] | None:
        """The name of the version that it is compared with, and how it differs."""
        if file := self.folder.approved_file:
            called, folder = "the form as it was last approved", self.folder
        elif self.revises:
            called, folder, file = self.revises.name, self.revises, self.revises.settled_file
        else:
            return None
        try:
            old = folder.load(file)
        except PrestartError:
            # It was written for the scheme as that was then.
            return None
        is_same = old.digest == self.profile.digest
        return None if is_same else (called, review.changes(old, self.profile, self.lexicon.shape))

    @property
    def deciding_nothing(self) -> dict[str, list[str]]:
        return review.deciding_nothing(self.profile, self.lexicon)
