# Every target sets up what it needs. Required: Python 3.11 or newer, Node 20 or newer, make.

# The first that is new enough: macOS's own python3 is 3.9, whatever is installed beside it.
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11, \
	$(shell $(name) -c '$(NEW_ENOUGH)' 2>/dev/null && echo $(name))) python3)
# Relative, since the checkout's path may hold spaces.
BIN := .venv/bin
VENV := .venv/.installed
NPM := build/node_modules/.bin
BIOME := cd build && ../$(NPM)/biome check --error-on-warnings . ../ui/web
# A page's promise may never settle, and Playwright would wait for ever.
HUNG := -o faulthandler_timeout=240 -o faulthandler_exit_on_timeout=true
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(HUNG)
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --no-annotate

.PHONY: serve site smoke test quick lint lint-web format npm blogs by-ear bench compare monkey phones fuzz weights puzzles messages pictures wheel browser engines lock clean

serve: site
	@$(BIN)/trimato serve --site _site $(ARGS)

site: $(VENV)
	@$(BIN)/python -m sitebuilder site

# Both games start from the built site. Publishing waits for this alone.
smoke: site browser
	$(BIN)/pytest tests/browser/test_smoke.py

test: lint site browser engines
	$(PYTEST) $(ARGS)

# Lint, types and the tests that need no browser.
quick: lint
	$(PYTEST) --ignore tests/browser $(ARGS)

lint: $(VENV) lint-web
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m sitebuilder workflows

# Pages, workers and Node each have their own globals, so each has its own tsconfig.
lint-web: npm
	$(BIOME)
	$(NPM)/tsc --project ui/web
	$(NPM)/tsc --project ui/web/tsconfig.workers.json
	$(NPM)/tsc --project build

format: $(VENV) npm
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(BIOME) --write

npm: $(VENV)
	@$(BIN)/python -m sitebuilder npm

# Real WordPress and Hugo, on loopback. They are installed with apt, which needs root.
blogs: browser
	cd tests && ../$(BIN)/python -m blogs.programs
	$(BIN)/pytest -rs tests/blogs $(ARGS)

# Plays by the speech of Orca, a real screen reader. It is installed with apt, which needs root.
by-ear: site browser
	cd tests && ../$(BIN)/python -m by_ear.programs
	$(BIN)/pytest -rs tests/by_ear $(ARGS)

bench: site browser
	$(BIN)/uv pip install --quiet --python .venv --require-hashes -r build/locks/bench.txt
	cd tests && ../$(BIN)/python -m bench $(ARGS)

# The working tree beside a commit. ARGS="--help" has the options.
compare: site browser
	cd tests && ../$(BIN)/python -m bench.compare $(ARGS)

# 20,000 random deeds in the browser. `make test` has a short run.
SEEDS ?= 1 2 3 4 5 6 7 8
monkey: site browser
	MONKEY_DEEDS=2500 MONKEY_SEEDS="$(SEEDS)" $(BIN)/pytest -rP tests/browser/test_monkey.py $(ARGS)

# Whole games between browsers, in network namespaces. `make test` has one pairing and a few moves.
phones: site browser engines
	$(BIN)/pytest -rs tests/browser/test_phones.py tests/browser/long_phones.py $(ARGS)

# Ten minutes for each reader, so it stays outside CI. ARGS="--seconds 60" is shorter.
READERS ?= record notation link code from-phone from-middle
fuzz: $(VENV)
	$(BIN)/uv pip install --quiet --python .venv --require-hashes -r build/locks/fuzz.txt
	cd tests && for reader in $(READERS); do ../$(BIN)/python -m fuzz $$reader $(ARGS) || exit; done

# Fits the Tri-Ominos bots' evaluation afresh, in about ten minutes. Needs a C compiler.
weights: $(VENV)
	for players in two more; do $(BIN)/python -m trainer $$players $(ARGS) || exit; done

# Adds half a year to each bank of daily puzzles. ARGS="--help" has the options.
puzzles: $(VENV)
	$(BIN)/python -m miner $(ARGS)

messages: $(VENV)
	$(BIN)/python -m sitebuilder messages $(ARGS)

pictures: site browser
	cd tests && ../$(BIN)/python -m browser.harness.pictures

wheel: $(VENV)
	$(BIN)/python -m hatchling build --target wheel

browser: $(VENV)
	@cd tests && ../$(BIN)/python -m browser.harness.chromium

engines: $(VENV)
	@cd tests && ../$(BIN)/python -m browser.harness.engines

lock: $(VENV)
	echo uv | $(LOCK) --python-version 3.11 - -o build/locks/uv.txt
	$(LOCK) --python-version 3.11 pyproject.toml --group dev -c build/locks/uv.txt -o build/locks/dev.txt
	$(LOCK) --python-version 3.14 build/locks/compiler.in -o build/locks/compiler.txt
	$(LOCK) --python-version 3.11 build/locks/fuzz.in -o build/locks/fuzz.txt
	$(LOCK) --python-version 3.11 build/locks/bench.in -c build/locks/dev.txt -o build/locks/bench.txt
	cd build && npm install --package-lock-only

clean:
	rm -rf .venv _site dist build/node_modules

$(VENV): pyproject.toml build/locks/uv.txt build/locks/dev.txt
	@$(PYTHON) -c '$(NEW_ENOUGH)' || { echo "Trimato needs Python 3.11 or newer." >&2; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/pip install --quiet --require-hashes -r build/locks/uv.txt
	$(BIN)/uv pip install --quiet --python .venv --require-hashes -r build/locks/dev.txt
	$(BIN)/uv pip install --quiet --python .venv --no-deps --no-build-isolation --editable .
	touch $@
