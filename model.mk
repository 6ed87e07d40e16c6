# The model reader's measurements. docs/models.md and docs/evaluation.md describe them.

MODEL ?= openai/SmolLM3-3B-Q4_0
API_BASE ?= http://127.0.0.1:18431/v1
REPLIES ?= corpus/sets/prose/replies-smollm3-3b.jsonl

.PHONY: spoiling model-figures real-model

# Needs no model: a scripted server spoils the ideal replies. Fails if the guards miss their bar.
spoiling: $(INSTALLED)
	$(BIN)/python -m prestart.eval.spoiling corpus/sets/prose corpus/sets/prose-b

# Needs no model: the ideal replies, then the recorded ones, each with and without the guards.
model-figures: $(INSTALLED)
	$(BIN)/python -m prestart.eval.model_figures corpus/sets/prose
	$(BIN)/python -m prestart.eval.model_figures corpus/sets/prose-b
	$(BIN)/python -m prestart.eval.model_figures corpus/sets/prose --replies $(REPLIES)

# Outside CI, since it needs a server. It asks about each note that REPLIES lacks, so name a new file for a new run.
real-model: $(INSTALLED)
	$(BIN)/python -m prestart.eval.model_figures corpus/sets/prose --replies $(REPLIES) \
		--model $(MODEL) --api-base $(API_BASE)
