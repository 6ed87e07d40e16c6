"""The keyless prose reader: a small grammar over word lists. docs/prose.md describes it."""
