"""From a dropped file to its place on the board: grouped, stored, read, and matched."""
