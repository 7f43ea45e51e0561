PYTHON ?= python3
BIN := .venv/bin
PIP ?= $(BIN)/pip
EXTRAS := dev,mcp,notify,overture,postgres,retell
SPEECH := .venv/speech
PACKAGES := cli discovery engine fixtures locales web

.PHONY: run test test-speech lint bench soak release-check

run: .venv/installed
	$(BIN)/muster serve

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -q

# The calls are in real time, so nothing else should run meanwhile.
test-speech: $(SPEECH)/installed
	$(SPEECH)/bin/pytest -m models -q

lint: .venv/installed-dev .typecheck
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=.typecheck $(BIN)/lint-imports --no-cache

release-check: .venv/installed-dev
	$(BIN)/python scripts/check_release.py

bench: .venv/installed-dev
	scripts/with-postgres $(BIN)/python -m bench

soak: .venv/installed-dev
	scripts/with-postgres $(BIN)/python -m bench.soak

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) install --quiet --constraint constraints.txt --editable .
	$(BIN)/python -m compileall -q $(PACKAGES)
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) install --quiet --constraint constraints.txt --editable '.[$(EXTRAS)]'
	$(BIN)/python -m compileall -q $(PACKAGES)
	touch $@ .venv/installed

# An environment of its own, so that the other tests meet Muster without PyTorch and the models.
$(SPEECH)/installed: .venv/installed-dev
	$(BIN)/uv venv --quiet --seed --allow-existing --python $(BIN)/python $(SPEECH)
	$(SPEECH)/bin/pip install --quiet --no-compile --constraint constraints.txt torch
	$(BIN)/uv pip install --quiet --python $(SPEECH) --constraint constraints.txt --editable '.[$(EXTRAS),speech]'
	$(SPEECH)/bin/muster speech --lang en
	MUSTER_SPEECH_VOICE_MODEL=en_US-john-medium $(SPEECH)/bin/muster speech --lang en
	touch $@

# mypy and the import check need the namespace `muster` on disk.
.typecheck:
	mkdir -p $@/muster
	for package in $(PACKAGES); do ln -s ../../$$package $@/muster/$$package; done
