"""`prestart eval`: a reader's verdicts against a set whose verdicts are known."""
