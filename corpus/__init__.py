"""The package generator, the exam for models, the samples and the labelled sets."""
