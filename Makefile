PYTHON ?= python3
BIN := .venv/bin

# Installs and checks run side by side.
MAKEFLAGS += --jobs=4
# The tests start Python hundreds of times, and without bytecode each start compiles the engine.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test lint ruff mypy scripts module bench browser phones browsers

serve: .venv/.serve
	$(BIN)/riposta serve

# The browser tests begin with a strict build of the site. tests/conftest.py sets the order.
# A third worker keeps two cores busy while browser tests wait.
test: browsers lint
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

lint: mypy module scripts ruff

ruff: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

mypy: .venv/.test
	$(BIN)/mypy

scripts: node_modules/.installed
	npm run --silent check

module: node_modules/.installed foundry/node_modules/.installed
	npm run --silent --prefix foundry check

bench: browser
	$(BIN)/python -m tests.benchmarks

browser: .venv/.test
	$(BIN)/python -m tests.browser.chromium

phones: .venv/.made
	$(BIN)/python -m tests.browser.phones.programs

# One after the other, as apt installs one thing at a time.
browsers: phones .venv/.test
	$(BIN)/python -m tests.browser.chromium

.venv/.made:
	$(PYTHON) -m venv .venv
	touch $@

.venv/.serve: pyproject.toml .venv/.made
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.test: pyproject.toml .venv/.made
	$(BIN)/pip install --quiet --no-compile --editable '.[test]'
	touch $@ .venv/.serve

node_modules/.installed foundry/node_modules/.installed: %node_modules/.installed: %package.json
	cd ./$* && npm install --no-audit --no-fund --no-package-lock
	touch $@
