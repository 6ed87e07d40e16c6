"""Questions in the clause language, asked of one report or of many decisions."""
