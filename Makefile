PYTHON ?= python3
BIN := .venv/bin

.PHONY: all test

all: .venv/installed
	$(BIN)/mlelab build
	$(BIN)/mlelab grade examples/class --assignment lab --out _build/example $(GRADE_FLAGS)

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n auto --dist loadfile

# The example class is our own code, so it may run where there is no confinement, as on macOS.
GRADE_FLAGS = $(shell $(BIN)/python -c \
	"from autograder.sandbox import unavailable; print('--unconfined' if unavailable() else '')")

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'mlelab needs Python 3.11+')"
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@
