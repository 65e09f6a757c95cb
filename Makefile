PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
END_TO_END := $(VENV)/.end-to-end
EXPORT := $(BIN)/uv export --quiet --no-emit-project --no-header --no-annotate
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
PYODIDE_VERSION := 314.0.8
PYODIDE := build/pyodide-$(PYODIDE_VERSION)

.PHONY: demo site test lab test-site test-bot lint bench bench-threads bench-site bench-bot lock

demo: $(READY)
	$(BIN)/troubleshoot diagnose examples/parallel-job --exit-zero

site: $(READY) $(PYODIDE)
	$(BIN)/troubleshoot site build --out build/site --pyodide $(PYODIDE) --url '$(SITE_URL)'

$(PYODIDE):
	mkdir -p $@.partial
	cd $@.partial && npm pack --silent pyodide@$(PYODIDE_VERSION) && tar -xzf pyodide-$(PYODIDE_VERSION).tgz
	mv $@.partial/package $@
	rm -r $@.partial

test: $(READY)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(TESTS)

lab: $(READY)
	$(BIN)/pytest --numprocesses 8 tests/lab

test-site: $(END_TO_END) $(PYODIDE)
	$(BIN)/pytest tests/browser

test-bot: $(END_TO_END)
	$(BIN)/pytest tests/synapse

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(READY)
	$(BIN)/python benchmarks/run.py

bench-threads: $(READY)
	$(BIN)/python benchmarks/threads.py

bench-site: $(END_TO_END) $(PYODIDE)
	$(BIN)/python benchmarks/site.py

bench-bot: $(END_TO_END)
	$(BIN)/python benchmarks/bot.py

# The export holds versions and hashes only; uv.lock would name a registry's host.
lock: $(READY)
	$(EXPORT) --all-extras --output-file requirements.lock
	$(EXPORT) --only-group end-to-end --output-file requirements-end-to-end.lock
	rm -f uv.lock

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --require-hashes -r requirements.lock
	$(INSTALL) --no-deps --editable .
	$(BIN)/python -m compileall -q src
	touch $@

$(END_TO_END): $(READY) requirements-end-to-end.lock
	$(INSTALL) --require-hashes -r requirements-end-to-end.lock
	touch $@
