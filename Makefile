# Each target sets up what it needs in .venv. Choose the interpreter with: make run PYTHON=python3.12
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: run demo test stress browser bench lint

run: $(VENV)/.run  # the bot
	@$(BIN)/ordo run $(ARGS)

demo: $(VENV)/.demo  # the bot in a browser, without Discord
	@$(BIN)/python -m bot.demo $(ARGS)

test: $(VENV)/.dev  # compiled first, or each process that a test starts may do it again
	$(BIN)/python -m compileall -q bot ordo_rules
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not stress and not browser" $(ARGS)

stress: $(VENV)/.dev  # the long trials
	$(BIN)/python -m pytest -m stress $(ARGS)

browser: $(VENV)/.dev  # needs Chromium
	$(BIN)/python -m pytest -m "browser and not stress" $(ARGS)

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/.made:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one with PYTHON=python3.11.")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.run: $(VENV)/.made pyproject.toml constraints.txt
	$(INSTALL) ".[postgres]"
	@touch $@

$(VENV)/.demo $(VENV)/.dev: $(VENV)/.%: $(VENV)/.made pyproject.toml constraints.txt
	$(INSTALL) ".[$*]"
	@touch $@
