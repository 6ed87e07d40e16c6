"""Questions in the clause language, asked of logged decisions."""
