PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q --numprocesses 2 --dist loadgroup
BUNDLE := dist/bundle
LOCK := uv pip compile --quiet --universal --python-version 3.11.5 --no-header --no-annotate

# SPARK=3.5 bundles for that version and tests on it. JARS=none leaves Delta and S3 to the cluster.
SPARK_ENV := .venv$(if $(SPARK),/spark-$(SPARK))
OTHER_SPARKS := 3.5 4.0 4.1 4.2
WITHOUT_SPARK := grep -v -E '^(pyspark|py4j)==' requirements.lock

.PHONY: setup run test test-slow test-cluster test-versions lint bench bundle lock

setup: .venv/ready

.venv/ready: pyproject.toml requirements.lock requirements-dev.lock
	@$(PYTHON) conf/check_python.py
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock --requirement requirements-dev.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	$(BIN)/juncture setup
	touch $@

# The package beside another version of Spark.
.venv/spark-%/ready: pyproject.toml requirements.lock requirements-dev.lock
	@echo "$(OTHER_SPARKS) 4.3" | grep -q -w -F "$*" \
		|| { echo "Spark $* is not supported: use 3.5, or one of 4.0 to 4.3"; exit 1; }
	@$(PYTHON) conf/check_python.py
	test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
	$(WITHOUT_SPARK) | cat - requirements-dev.lock > $(@D)/constraints.txt
	$(@D)/bin/pip install --quiet --no-compile --constraint $(@D)/constraints.txt \
		"pyspark==$*.*" pytest hypothesis --editable .
	$(@D)/bin/juncture setup --into $$($(@D)/bin/python $(@D)/bin/find_spark_home.py)/jars
	touch $@

run: setup
	$(BIN)/juncture run conf/sample.toml

test: setup
	$(PYTEST)

test-slow: setup
	$(PYTEST) -m slow

test-cluster: bundle
	@command -v weed >/dev/null || test -x .venv/seaweedfs/bin/weed \
		|| micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/seaweedfs" --channel conda-forge seaweedfs \
		|| { echo "test-cluster needs SeaweedFS: put weed or micromamba on the PATH"; exit 1; }
	PATH="$$PATH:$(CURDIR)/.venv/seaweedfs/bin" $(SPARK_ENV)/bin/pytest -q -m cluster tests/cluster

test-versions: setup $(OTHER_SPARKS:%=.venv/spark-%/ready)
	$(BIN)/pytest -q -m versions tests/versions

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: setup
	$(BIN)/python -m benchmarks $(ONLY)

# What spark-submit needs on a cluster that has only Spark and Python.
bundle: $(SPARK_ENV)/ready
	rm -rf $(BUNDLE)
	mkdir -p $(BUNDLE)
ifneq ($(JARS),none)
	$(SPARK_ENV)/bin/juncture setup --s3 --into $(SPARK_ENV)/bundled-jars
	cp -R $(SPARK_ENV)/bundled-jars $(BUNDLE)/jars
endif
	$(WITHOUT_SPARK) > $(BUNDLE)/requirements.lock
	$(SPARK_ENV)/bin/pip install --quiet --no-deps --target $(BUNDLE)/packages \
		--requirement $(BUNDLE)/requirements.lock .
	tar -cf - -C $(BUNDLE)/packages . | gzip -1 > $(BUNDLE)/packages.tar.gz
	cp -R jobs conf/submit conf/cluster.properties $(BUNDLE)

# Needs uv. Keeps the versions already locked, where pyproject.toml still allows them.
lock:
	$(LOCK) --output-file requirements.lock pyproject.toml
	$(LOCK) --output-file requirements-dev.lock --group dev --constraint requirements.lock
