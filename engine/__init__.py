"""A scheme and a reading in, a report with its derivations out. No model, network, clock or file."""
