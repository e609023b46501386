PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint

serve: .venv/.serve
	$(BIN)/riposta serve

test: lint
	$(BIN)/pytest -n 2

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/.serve: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.test: .venv/.serve
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
