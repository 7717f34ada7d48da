# Needs only Python 3.11 or later. Each target first sets up .venv, with uv if there is one.

ifeq ($(OS),Windows_NT)
PYTHON ?= python
IN_VENV := Scripts/python.exe
else
PYTHON ?= python3
IN_VENV := bin/python
endif
VENV_PYTHON := .venv/$(IN_VENV)

# CREATE takes a folder. INSTALL takes that folder, and the extra to install in it.
UV ?= $(shell command -v uv)
ifeq ($(UV),)
CREATE = $(PYTHON) -m venv $(1)
PIP = $(1)/$(IN_VENV) -m ensurepip >/dev/null && $(1)/$(IN_VENV) -m pip install --disable-pip-version-check
else
CREATE = "$(UV)" venv --quiet --allow-existing --python "$(if $(filter file,$(origin PYTHON)),>=3.11,$(PYTHON))" $(1)
PIP = "$(UV)" pip install --python $(1)/$(IN_VENV)
endif
INSTALL = $(PIP) --quiet --constraint constraints.txt --editable ".[$(2)]"

RUN := $(VENV_PYTHON) -m
# Many systems have a LANGUAGE in the environment, which is not meant for us.
CODE := $(if $(filter command,$(origin LANGUAGE)),$(LANGUAGE))
IN_LANGUAGE := $(addprefix --language=,$(CODE))
NPM := $(shell command -v npm)
BENCHMARKS := $(basename $(notdir $(wildcard tests/benchmarks/bench_*.py)))
BENCHMARKS := $(filter-out $(if $(NPM),,bench_web bench_hub),$(BENCHMARKS))
HUB := build/hub/installed build/proxy/installed

.PHONY: help setup lab slides lecture notebooks translations given shots site zip web serve-web lint test test-exhaustive test-browser test-web test-hub test-nbgrader bench

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

setup: .venv/with-dev ## Only set up .venv

lab: setup ## Open the course in JupyterLab
	$(RUN) lecturekit.jupyter.lab

slides: setup ## Present a lecture: make slides LECTURE=05
	$(RUN) lecturekit.authoring.decks.slides $(LECTURE) $(IN_LANGUAGE)

lecture: setup ## Start a lecture of your own: make lecture NAME=04e_heaps
	$(RUN) lecturekit.authoring.new_lecture "$(NAME)"

notebooks: setup ## Rebuild and run stale notebooks (LECTURE=05 for one, FORCE=1 even if not stale)
	$(RUN) lecturekit.authoring.notebooks $(LECTURE) $(if $(FORCE),--force) $(IN_LANGUAGE)

translations: setup ## Update the catalogues, and list what is not translated (LANGUAGE=fr for one, or a new one)
	$(RUN) lecturekit.authoring.translations $(CODE)

# A draft that is not in course.toml must not hold up a correction.
given: setup
	$(RUN) lecturekit.authoring.notebooks --given

shots: setup ## Save each slide under build/shots, and name those that do not fit (LECTURE=05 for one)
	$(RUN) lecturekit.authoring.decks.shots $(LECTURE) $(IN_LANGUAGE)

site: given ## Build the reading site and its PDF handouts under build/site
	$(RUN) lecturekit.authoring.site

zip: given ## Write build/course.zip, from which students install the course
	$(RUN) lecturekit.authoring.students_zip

web: given ## Build the course for a browser, with nothing to install, under build/web (needs npm)
	$(RUN) lecturekit.authoring.web

serve-web: setup ## Serve build/web on this machine (PORT=8000)
	$(RUN) lecturekit.authoring.web --serve $(or $(PORT),8000)

lint: setup ## Run ruff, mypy and import-linter
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy lib lecturekit notebooks/checks
	$(dir $(VENV_PYTHON))lint-imports --no-logo

# A notebook's cells share a kernel, so the tests of one file stay with one worker.
test: lint ## Run lint, the unit tests, and nbval on every notebook
	$(RUN) pytest --nbval -n auto --maxprocesses 4 --dist loadfile tests notebooks

test-exhaustive: setup .venv/with-bench ## Run the long sweeps, and the tests against other engines
	$(RUN) pytest -m exhaustive -n auto --maxprocesses 4 tests

test-browser: setup ## Use JupyterLab, every deck, the boards and the site, in Chromium and Firefox
	$(RUN) pytest -n auto --maxprocesses 4 --dist loadfile tests/browser

test-web: web ## Run every notebook, and a student's visit, on build/web in Chromium and Firefox
	$(RUN) pytest -n auto --maxprocesses 2 tests/web

test-hub: setup $(HUB) ## Log two students in to a real JupyterHub on this machine (needs npm)
	$(RUN) pytest tests/hub

test-nbgrader: setup build/nbgrader/installed ## Take the example homework through the real nbgrader
	$(RUN) pytest tests/nbgrader

bench: .venv/with-bench $(if $(NPM),web $(HUB)) build/nbgrader/installed ## Run the benchmarks (POSITIONS=FILE adds a file of Connect Four positions)
	$(foreach name,$(BENCHMARKS),$(RUN) tests.benchmarks.$(name) $(if $(filter bench_connect_four,$(name)),$(POSITIONS)) &&) true

$(VENV_PYTHON):
ifeq ($(UV),)
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "The course needs Python 3.11 or later: try make PYTHON=python3.12")'
endif
	$(call CREATE,.venv)

.venv/with-dev .venv/with-bench: .venv/with-%: pyproject.toml constraints.txt | $(VENV_PYTHON)
	@echo "Installing into .venv, which can take a minute or two."
	$(call INSTALL,.venv,$*)
	@touch $@

# Each has an environment of its own, since both add extensions to JupyterLab.
build/hub/installed build/nbgrader/installed: build/%/installed: pyproject.toml constraints.txt
	$(call CREATE,build/$*)
	$(call INSTALL,build/$*,$*)
	@touch $@

build/proxy/installed:
	npm install --silent --no-save --prefix build/proxy configurable-http-proxy@5.3.0
	@touch $@
