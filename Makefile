PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: demo test lint wheel-check models

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(READY)
	$(BIN)/tris simplify docs/demo.txt

test: $(READY)
	$(BIN)/pytest

# mypy cannot follow the mapping of features/ and training/ under tris, so it reads a built copy.
lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build
	$(BIN)/pip install --quiet --no-deps --no-compile --target build/site .
	cd build/site && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache tris
	cd build/site && PYTHONPATH=. ../../$(BIN)/lint-imports --no-cache --config ../../pyproject.toml

wheel-check: $(READY)
	.ci/check-wheel

# Retrains the shipped weights. Needs TRIS_DATA; see docs/data.md.
models: $(READY)
	$(BIN)/tris train minimal -o tris/models/en/minimal.json
	$(BIN)/tris train natural -o tris/models/en/natural.json
	$(BIN)/tris train minimal-hi -o tris/models/hi/minimal.json
	$(BIN)/tris train tris-2011 -o tris/models/en/tris-2011.json
