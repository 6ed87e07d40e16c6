"""Calling a model: the provider, retries, the reply cache, and which models have passed the exam."""
