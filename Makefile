PYTHON ?= python3
BIN := .venv/bin
PIP ?= $(BIN)/pip
PACKAGES := cli discovery engine fixtures locales web

.PHONY: run test lint bench soak release-check

run: .venv/installed
	$(BIN)/muster serve

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -q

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
	$(PIP) install --quiet --constraint constraints.txt --editable '.[dev,mcp,notify,overture,postgres,retell]'
	$(BIN)/python -m compileall -q $(PACKAGES)
	touch $@ .venv/installed

# mypy and the import check need the namespace `muster` on disk.
.typecheck:
	mkdir -p $@/muster
	for package in $(PACKAGES); do ln -s ../../$$package $@/muster/$$package; done
