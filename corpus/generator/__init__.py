"""Generates invented worksafe packages with known verdicts, for `prestart corpus build`."""
