PYTHON ?= python3
BIN := .venv/bin
BUNDLE := dist/bundle
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: setup run test test-slow test-cluster lint bench bundle lock

setup: .venv/ready

.venv/ready: pyproject.toml requirements.lock requirements-dev.lock
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("juncture needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock --requirement requirements-dev.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	$(BIN)/juncture setup
	touch $@

run: setup
	$(BIN)/juncture run conf/sample.toml

test: setup
	$(BIN)/pytest -q

test-slow: setup
	$(BIN)/pytest -q -m slow

test-cluster: bundle
	@command -v weed >/dev/null || test -x .venv/seaweedfs/bin/weed \
		|| micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/seaweedfs" --channel conda-forge seaweedfs \
		|| { echo "test-cluster needs SeaweedFS: put weed or micromamba on the PATH"; exit 1; }
	PATH="$$PATH:$(CURDIR)/.venv/seaweedfs/bin" $(BIN)/pytest -q -m cluster

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: setup
	$(BIN)/python -m benchmarks $(ONLY)

# What spark-submit needs on a cluster that has only Spark and Python.
bundle: setup
	$(BIN)/juncture setup --s3 --into $(BUNDLE)/jars
	rm -rf $(BUNDLE)/packages $(BUNDLE)/jobs
	grep -v -E '^(pyspark|py4j)==' requirements.lock > $(BUNDLE)/requirements.lock
	$(BIN)/pip install --quiet --no-deps --target $(BUNDLE)/packages --requirement $(BUNDLE)/requirements.lock .
	tar -cf - -C $(BUNDLE)/packages . | gzip -1 > $(BUNDLE)/packages.tar.gz
	cp -R jobs conf/submit conf/cluster.properties $(BUNDLE)

# Needs uv. Keeps the versions already locked, where pyproject.toml still allows them.
lock:
	$(LOCK) --output-file requirements.lock pyproject.toml
	$(LOCK) --output-file requirements-dev.lock --group dev --constraint requirements.lock
