"""A seeded search for packages that break a scheme's properties."""
