"""The steps that join a reader to the engine, for one package or a batch."""
