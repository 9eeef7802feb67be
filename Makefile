# `make demo` and `make test` do all the set-up that they need.
BIN := .venv/bin

.PHONY: demo test lint setup check-install

demo:
	@sh scripts/setup.sh demo
	@$(BIN)/surefoot demo

# Maestro's engine is downloaded while the first tests run. Its own test waits for it, and reports a failure.
# The tests spend part of their time waiting, so it takes three workers to keep two cores busy.
test: lint
	$(BIN)/python -m tests.surfaces.mobile.engine >/dev/null 2>&1 & $(BIN)/pytest -n 3

# Builds the package, and runs it from fresh environments outside this folder. It takes minutes.
check-install: setup
	$(BIN)/pytest -v tests/installed.py

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/lint_page.py

setup:
	@sh scripts/setup.sh test
