# Needs Python 3.11+ and make. Everything is installed under .venv, and uv under .tools if it is not on PATH.

PYTHON ?= python3
UV ?= $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
INSTALLED := .venv/.installed
# The editable install links each file, so a new one needs a new install.
SOURCES := $(shell find app corpus engine eval extract facts rules -type f -not -path '*/__pycache__/*' -not -path '* *')
DEMO := corpus/samples/demo
DEMO_FORM := build/demo/hot-work
FUZZ_SECONDS ?= 600
NAMES ?= race documents scaling desk board log questions paper oracle

.PHONY: demo test test-browser test-install check-schemes check-targets lint format snapshots fuzz replay bench
.PHONY: install pins clean

# A real draft is checked against the paper before it is approved. `check` exits 1 for a held package.
demo: $(INSTALLED)
	@rm -rf $(DEMO_FORM)
	$(BIN)/prestart form teach $(DEMO_FORM) --scheme osha --blank $(DEMO)/blank.txt --example $(DEMO)/example.txt
	@echo
	$(BIN)/prestart form approve $(DEMO_FORM) --by 'Sam Sample'
	@printf '\nA clean permit on that form is released:\n'
	$(BIN)/prestart check $(DEMO)/clean.txt --scheme osha --forms $(DEMO_FORM) --start 2026-09-17T10:00Z
	@printf '\nOne with a note in its margin is held:\n'
	$(BIN)/prestart check $(DEMO)/noted.txt --scheme osha --forms $(DEMO_FORM) --start 2026-09-17T10:00Z; test $$? -eq 1
	@printf '\nFor the permit desk in a browser, on sample packages, run: $(BIN)/prestart serve\n'

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses auto --dist loadfile

# Apart from `test`, since it needs Chromium on PATH. With none it fails, and does not skip.
test-browser: $(INSTALLED)
	$(BIN)/pytest -m browser tests/app/web

# Apart from `test`, since it fills two new environments from the package index.
test-install: $(INSTALLED)
	UV=$(UV) $(BIN)/pytest -m install tests/test_install.py

# Each shipped scheme's own properties and invariants. `test` has its cases, but runs osha's only on the compiled engine.
check-schemes: $(INSTALLED)
	for scheme in worksafe osha scope-seam; do \
		$(BIN)/prestart scheme lint $$scheme && $(BIN)/prestart scheme fuzz $$scheme --packages 2000 || exit 1; \
	done
	$(BIN)/prestart scheme test osha
	$(BIN)/prestart scheme prove worksafe
	$(BIN)/prestart scheme prove scope-seam
	$(BIN)/prestart scheme prove osha --records 2

# The readers' figures on the labelled sets, against the least that each must reach.
check-targets: $(INSTALLED)
	$(BIN)/prestart eval --targets eval/targets-worksafe.yaml
	$(BIN)/prestart eval --targets eval/targets-osha.yaml --scheme osha

# Corrupts good inputs of each parser, or of those in TARGETS, and fails if one crashes or hangs. `test` has a short run.
fuzz: $(INSTALLED)
	PYTHONPATH=tests $(BIN)/python -m fuzzing $(TARGETS) --seconds $(FUZZ_SECONDS) $(if $(SEED),--seed $(SEED))

# Scores a large model's recorded replies again, through litellm and with no key. `test` has a quick run.
replay: $(INSTALLED)
	PYTHONPATH=tests $(BIN)/python -m support.recorded_replies corpus/sets/model-replies.jsonl sh -c ' \
		run() { $(BIN)/prestart "$$@" --model openai/recorded --api-base "$$API_BASE"; }; \
		run model qualify --seed 2027 && run eval corpus/sets/worksafe-for-models --engine compiled && \
		run eval corpus/sets/osha-for-models --scheme osha --engine compiled'

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict -p prestart
	$(BIN)/mypy --strict eval/benchmarks
	$(BIN)/lint-imports

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Rewrites the expected error in each file of tests/rules/bad. Read the diff before committing it.
snapshots: $(INSTALLED)
	REFRESH_SNAPSHOTS=1 $(BIN)/pytest tests/rules/test_diagnostics.py

# Exits 1 if a benchmark passed its limit. `oracle` and `paper` take minutes.
bench: $(INSTALLED)
	status=0; for name in $(NAMES); do \
		if [ $$name = race ]; then $(BIN)/prestart bench; else $(BIN)/python -m eval.benchmarks.$$name; fi || status=1; \
	done; exit $$status

install: $(INSTALLED)

# Follows pyproject.toml and keeps what is pinned. `make pins UPGRADE=1` moves every pin to the newest release.
pins: | $(UV)
	$(UV) pip compile pyproject.toml --extra scan --group dev --universal --python-version 3.11 --no-annotate --quiet \
		--custom-compile-command 'make pins' $(if $(UPGRADE),--upgrade) --output-file constraints.txt

clean:
	rm -rf .venv .tools build dist *.egg-info

$(INSTALLED): pyproject.toml constraints.txt $(SOURCES) | $(BIN)/python $(UV)
	$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --constraint constraints.txt \
		--group dev --editable '.[scan]' --reinstall-package prestart
	@touch $@

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --python $(PYTHON) .venv

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
