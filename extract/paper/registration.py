"""Aligns a picture with a page of a blank: first as a flat sheet, and then patch by patch, for folds and curl."""

from typing import NamedTuple

import cv2
import numpy as np

from prestart.extract.paper.pixels import Box, Pixels, evenly_lit, scaled

# A landmark is a SIFT keypoint: a row of x, y and its descriptor.
_LANDMARK_WIDTH = 900
_MOST_LANDMARKS = 3000
_FEWEST_PAIRS = 12
_RATIO_TEST = 0.8
# In pixels of the blank.
_FLAT_ENOUGH = 8
_STIFFNESS = 0.05
_PATCH = 28
_GRID = 16
# For each pass: how far a patch is looked for, and over what distance the shifts are smoothed.
_PASSES = ((18, 60), (7, 32), (3, 22))
_LEAST_SIMILARITY = 0.6
_NEIGHBOURS = 9


class Pairs(NamedTuple):
    """Where the same landmarks are on a blank and in a picture."""

    blank: Pixels
    picture: Pixels


class Fit(NamedTuple):
    """From a blank to a picture: a gentle bend, and then a homography."""

    flat: Pixels
    bend: Pixels
    # How many pairs are inliers.
    support: int


class Overlay(NamedTuple):
    # For each point of a coarse grid on the blank, where it is in the picture.
    places: Pixels
    # The blank's width and height.
    size: tuple[int, int]

    def of(self, picture: Pixels, border: int = cv2.BORDER_REPLICATE, how: int = cv2.INTER_CUBIC) -> Pixels:
        across, down = (cv2.resize(each, self.size) for each in cv2.split(self.places))
        return cv2.remap(picture, across, down, how, borderMode=border)

    def in_picture(self, box: Box) -> Box:
        corners = [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        cells = (np.array([corners]) + 0.5) * self.places.shape[1::-1] / self.size - 0.5
        across, down = cv2.split(cells.astype(np.float32))
        placed = cv2.remap(self.places, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)[0]
        return Box(*placed.min(axis=0).astype(int).tolist(), *(placed.max(axis=0).astype(int) + 1).tolist())


def landmarks_of(picture: Pixels) -> Pixels:
    """The picture's SIFT keypoints, largest first."""
    scale = _LANDMARK_WIDTH / min(picture.shape)
    points, looks = cv2.SIFT.create(_MOST_LANDMARKS).detectAndCompute(evenly_lit(scaled(picture, scale)), None)
    if not points:
        return np.zeros((0, 130), np.float32)
    rows = np.hstack([np.array([point.pt for point in points]) / scale, looks]).astype(np.float32)
    return rows[np.lexsort((rows[:, 0], rows[:, 1], np.array([-point.size for point in points])))]


def match_landmarks(blank: Pixels, picture: Pixels) -> Pairs:
    if min(len(blank), len(picture)) < _FEWEST_PAIRS:
        return Pairs(blank[:0, :2], picture[:0, :2])
    found = cv2.BFMatcher().knnMatch(np.ascontiguousarray(picture[:, 2:]), np.ascontiguousarray(blank[:, 2:]), k=2)
    clear = {it.trainIdx: it.queryIdx for it, other in found if it.distance < _RATIO_TEST * other.distance}
    return Pairs(blank[list(clear), :2], picture[list(clear.values()), :2])


def estimate_fit(pairs: Pairs) -> Fit | None:
    if len(pairs.blank) < _FEWEST_PAIRS:
        return None
    inverse, kept = cv2.findHomography(pairs.picture, pairs.blank, cv2.USAC_MAGSAC, _FLAT_ENOUGH, maxIters=5000)
    if inverse is None or kept.sum() < _FEWEST_PAIRS or abs(np.linalg.det(inverse)) < 1e-3:
        return None
    terms, off = _terms(pairs.blank), cv2.perspectiveTransform(pairs.picture[None], inverse)[0] - pairs.blank
    near, bend = kept[:, 0].astype(bool), np.zeros((terms.shape[1], 2))
    # Each round takes in the pairs at the edge of what fitted before.
    for within in (12, 12, 12, 10, 8, 6):
        bend = np.linalg.solve(terms[near].T @ terms[near] + _STIFFNESS * np.eye(len(bend)), terms[near].T @ off[near])
        near = np.abs(terms @ bend - off).max(axis=1) < within
    return Fit(np.linalg.inv(inverse), bend, int(near.sum()))


def _terms(points: Pixels) -> Pixels:
    """The terms of a cubic polynomial in x and y."""
    x, y = points[..., 0] / 1000 - 1, points[..., 1] / 1000 - 1.2
    return np.stack([x**across * y**down for across in range(4) for down in range(4 - across)], axis=-1)


def overlay(blank: Pixels, lit: Pixels, fit: Fit) -> Overlay:
    """Refines a fit by matching patches of the blank in `lit`, the evenly lit picture."""
    height, width = blank.shape
    grid = np.dstack(np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)))
    corners = cv2.goodFeaturesToTrack(scaled(blank, 0.5), 1500, 0.03, _PATCH // 2)
    points = np.zeros((0, 2), int) if corners is None else (2 * corners[:, 0]).astype(int)
    soft, coarse = cv2.blur(blank, (3, 3)), scaled(grid, 1 / _GRID)
    shift = (_terms(coarse) @ fit.bend).astype(np.float32)

    def aligned() -> Overlay:
        return Overlay(cv2.perspectiveTransform(coarse + shift, fit.flat), (width, height))

    for reach, smoothing in _PASSES:
        seen = aligned().of(lit, how=cv2.INTER_LINEAR)
        found = [(x, y, *moved) for x, y in points.tolist() if (moved := _shift_at(soft, seen, x, y, reach))]
        if len(found) > _NEIGHBOURS:
            shift += _smoothed(_inliers(np.array(found, np.float32), 1 + reach / 6), shift.shape[:2], smoothing)
    return aligned()


def _shift_at(blank: Pixels, seen: Pixels, x: int, y: int, reach: int) -> tuple[float, float] | None:
    patch = Box(x, y, x, y).grown(_PATCH + reach // 2)
    window = seen[patch.grown(reach).area]
    if window.shape != (patch.height + 2 * reach, patch.width + 2 * reach):
        return None
    similarity = cv2.matchTemplate(window, blank[patch.area], cv2.TM_CCOEFF_NORMED)
    _, best, _, (across, down) = cv2.minMaxLoc(similarity)
    if best < _LEAST_SIMILARITY or not (0 < across < 2 * reach and 0 < down < 2 * reach):
        return None
    return (
        across - reach + _peak(*similarity[down, across - 1 : across + 2]),
        down - reach + _peak(*similarity[down - 1 : down + 2, across]),
    )


def _peak(before: float, at: float, after: float) -> float:
    """The peak of the parabola through three values, in steps from the middle one."""
    return float((after - before) / max(2 * (2 * at - before - after), 1e-6))


def _inliers(found: Pixels, within: float) -> Pixels:
    """Paper does not tear, so a shift unlike its neighbours' is a mismatch."""
    apart = np.hypot(found[:, None, 0] - found[:, 0], found[:, None, 1] - found[:, 1])
    usual = np.median(found[np.argpartition(apart, _NEIGHBOURS, axis=1)[:, :_NEIGHBOURS], 2:], axis=1)
    inliers: Pixels = found[np.abs(found[:, 2:] - usual).max(axis=1) <= within]
    return inliers


def _smoothed(found: Pixels, shape: tuple[int, ...], distance: float) -> Pixels:
    """Where no patch is near, those further off decide."""
    sums = np.zeros((*shape, 3), np.float32)
    cells = np.minimum(found[:, 1::-1].astype(int) // _GRID, np.array(shape) - 1)
    np.add.at(sums, (cells[:, 0], cells[:, 1]), np.column_stack([found[:, 2:], np.ones(len(found))]))
    near, far = (cv2.GaussianBlur(sums, (0, 0), times * distance / _GRID) for times in (1, 4))
    both = near + far / 20
    smooth: Pixels = both[..., :2] / (both[..., 2:] + 1e-7)
    return smooth
