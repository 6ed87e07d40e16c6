"""The generator's word lists. No reader shares them. To reorder or change one changes what every seed gives."""

from pathlib import Path

from prestart.facts.config import Config

PLANT, LABELS, PHRASES = (
    Config.read(Path(__file__).with_name(name)).plain for name in ("plant.yaml", "labels.yaml", "phrases.yaml")
)
