"""A picture laid over its page of the blank, with the blank's own ink taken away."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from prestart.extract.files.transcript import Rect
from prestart.extract.paper.blank import SURROUND, BlankPage
from prestart.extract.paper.pictures import Picture
from prestart.extract.paper.pixels import (
    DARK,
    WHITE,
    Box,
    Pixels,
    background,
    blobs,
    dilate,
    evenly_lit,
    paper_near,
    runs,
)
from prestart.extract.paper.registration import Overlay, estimate_fit, landmarks_of, match_landmarks, overlay

# In shades of grey, out of 255.
_FAINTEST_INK = 50
_GONE = 222
# In pixels: how far print may stand from where the blank has it, and how near the sheet's edge nothing is seen.
_SLACK = 2
_RULE_SLACK = 6
_EDGE = 10
# Inside this, a copy has paper even if its margins are narrower than the blank's.
_INSET = SURROUND + 45
_INSIDE = np.s_[_INSET:-_INSET, _INSET:-_INSET]
_MOST_UNSEEN = 0.01
_LEAST_SHARPNESS = 0.2
# With less of a page's print than this, a picture is of something else.
_LEAST_PRINT = 0.5
_MOST_GONE = 0.02
_SAMPLE = 600
_MOST_TRIED = 4


@dataclass(eq=False)
class Sheet:
    picture: Picture
    blank: BlankPage
    overlay: Overlay

    @cached_property
    def aligned(self) -> Pixels:
        return self.overlay.of(self.picture.pixels)

    @cached_property
    def lit(self) -> Pixels:
        return evenly_lit(self.aligned)

    @cached_property
    def seen(self) -> Pixels:
        """Where the picture shows paper: not what the sheet lies on, nor what is out of the frame."""
        paper = background(self.aligned)
        framed = self.overlay.of(np.ones_like(self.picture.pixels), cv2.BORDER_CONSTANT).astype(bool)
        margin = np.pad(paper[_INSIDE], _INSET, mode="edge")
        other = (paper < paper_near(paper) * 0.45) | (cv2.absdiff(paper, margin) > margin * 0.15)
        unseen = ~framed
        for box, own in blobs(other):
            if min(box.left, box.top, paper.shape[1] - box.right, paper.shape[0] - box.bottom) < SURROUND:
                unseen[box.area] |= own
        return ~dilate(unseen, _EDGE)

    @cached_property
    def added(self) -> Pixels:
        """Ink that the blank does not have."""
        allowed = cv2.erode(self.blank.pixels, np.ones((2 * _SLACK + 1,) * 2, np.uint8))
        # A poor lens spreads print further, but thinly.
        allowed = np.minimum(allowed, cv2.GaussianBlur(allowed, (0, 0), 1.2))
        added = (cv2.subtract(allowed, cv2.GaussianBlur(self.lit, (0, 0), 0.7)) > _FAINTEST_INK) & (allowed > DARK)
        return (added & ~self._shifted_rules & ~self._own_edge(added) | self._struck) & self.seen

    @cached_property
    def _rules(self) -> tuple[Pixels, Pixels]:
        return runs(self.blank.pixels < DARK + 30, 80, 1), runs(self.blank.pixels < DARK + 30, 1, 80)

    @cached_property
    def _shifted_rules(self) -> Pixels:
        """Between two corners nothing holds a rule in place, so at a fold it can stand a little off."""
        across, upright = self._rules
        ink = self.lit < _GONE
        shifted_across = runs(ink, 25, 1) & dilate(across, 0, _RULE_SLACK)
        return dilate(shifted_across | (runs(ink, 1, 45) & dilate(upright, _RULE_SLACK, 0)), 1)

    @property
    def _struck(self) -> Pixels:
        """A line through small print adds little ink, but leaves no gap between the letters."""
        darkest = np.ones((3, 1), np.uint8)
        own, blank = (
            cv2.morphologyEx(cv2.erode(it, darkest), cv2.MORPH_CLOSE, np.ones((1, 41), np.uint8))
            for it in (self.lit, self.blank.pixels)
        )
        in_words = np.zeros(own.shape, bool)
        for word in self.blank.layout.words:
            in_words[word.box.area] = True
        struck: Pixels = in_words & (own < 110) & (cv2.erode(blank, np.ones((7, 7), np.uint8)) > DARK)
        return struck

    def _own_edge(self, added: Pixels) -> Pixels:
        """On a pale desk or in a scanner, the sheet's edge shows as a long straight line."""
        joined = dilate(added, 2)
        edge = dilate(runs(joined, 200, 1) | runs(joined, 1, 200), 4)
        edge[_INSIDE] = False
        return edge

    @cached_property
    def _print(self) -> Pixels:
        printed: Pixels = (self.blank.pixels < DARK - 40) & self.seen
        return printed

    @cached_property
    def gone(self) -> Pixels:
        """The blank's print that the copy does not have."""
        gone: Pixels = self._print & (cv2.erode(self.lit, np.ones((2 * _SLACK + 1,) * 2, np.uint8)) > _GONE)
        return gone & ~(np.logical_or(*self._rules) & dilate(self._shifted_rules, _RULE_SLACK))

    @cached_property
    def similarity(self) -> float:
        """From 0 to 1. Ink that was added counts against it too, since one page's print can be part of another's."""
        printed = max(1, int(self._print.sum()))
        kept = 1 - int(self.gone.sum()) / printed
        return kept * printed / (printed + int(self.added.sum())) if kept >= _LEAST_PRINT and printed > 1 else 0

    @property
    def is_cut_off(self) -> bool:
        hidden_print = (self.blank.pixels < DARK) & ~dilate(self.seen, _EDGE)
        return bool(1 - self.seen[_INSIDE].mean() > _MOST_UNSEEN or hidden_print.sum() > 200)

    @cached_property
    def sharpness(self) -> float:
        """How steep the edges of the print are, for its darkness."""
        near = dilate(self._print, 4)
        smooth = cv2.GaussianBlur(self.lit, (0, 0), 0.7)
        steps = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))[near]
        return float(np.percentile(steps, 95) / max(1, WHITE - np.percentile(smooth[near], 3))) if near.any() else 0

    @property
    def is_blurred(self) -> bool:
        return self.sharpness < _LEAST_SHARPNESS

    @property
    def is_laid_out_otherwise(self) -> bool:
        """As when it was printed in another font, or a long entry made its row taller."""
        return not self.is_blurred and bool(self.gone.sum() > _MOST_GONE * self._print.sum())

    @property
    def whole(self) -> Box:
        return Box(0, 0, *self.blank.pixels.shape[::-1]).grown(-SURROUND)

    def rect_of(self, box: Box) -> Rect:
        """Where a box of the blank is in the picture, in the units of a quote's rectangle."""
        height, width = self.picture.pixels.shape
        edges = zip(self.overlay.in_picture(box), (width, height, width, height), strict=True)
        left, top, right, bottom = (round(min(max(edge, 0), most) / self.picture.scale, 1) for edge, most in edges)
        return left, top, right, bottom


def best_sheet(picture: Picture, pages: Sequence[BlankPage]) -> Sheet | None:
    """The picture, aligned with the page that it is a copy of. None if it is a copy of none."""
    landmarks = landmarks_of(picture.pixels)
    if len(pages) > _MOST_TRIED:
        rough = {
            page: estimate_fit(match_landmarks(page.landmarks[: 2 * _SAMPLE], landmarks[:_SAMPLE])) for page in pages
        }
        pages = sorted(pages, key=lambda page: -(it.support if (it := rough[page]) else 0))[:_MOST_TRIED]
    fits = {page: fit for page in pages if (fit := estimate_fit(match_landmarks(page.landmarks, landmarks)))}
    most, lit = max((fit.support for fit in fits.values()), default=0), evenly_lit(picture.pixels)
    sheets = [
        Sheet(picture, page, overlay(page.pixels, lit, fit)) for page, fit in fits.items() if fit.support > 0.6 * most
    ]
    best = max(sheets, key=lambda sheet: sheet.similarity, default=None)
    return best if best and best.similarity else None
