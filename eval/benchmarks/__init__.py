"""Timings of the product, as ratios in one run. They are run from a clone, and are not in the wheel."""
