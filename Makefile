PYTHON ?= python3
BIN := .venv/bin
PACKAGES := cli discovery engine fixtures locales web

.PHONY: run test lint bench

run: .venv/installed
	$(BIN)/muster serve

test: .venv/installed-dev
	$(BIN)/pytest -n auto -q

lint: .venv/installed-dev .typecheck
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,postgres]'
	touch $@ .venv/installed

# mypy needs the namespace `muster` on disk.
.typecheck:
	mkdir -p $@/muster
	for package in $(PACKAGES); do ln -s ../../$$package $@/muster/$$package; done
