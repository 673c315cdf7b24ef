# Tests and benchmarks in real browsers. `make test` and `make bench` include them.
BROWSER_COUNT ?= 5000
BROWSER_SEED ?= 1

.PHONY: test-browser differential-browser bench-pages

test-browser: $(NODE_MODULES) dist
	node --test --test-concurrency=2 --test-reporter=spec tests/browser/*.test.js

differential-browser: $(NODE_MODULES) dist
	for version in 2 3; do for build in '' --dev --csp --in-place; do \
	  node tests/browser/run.js --vue $$version $$build \
	    --count $(BROWSER_COUNT) --seed $(BROWSER_SEED) || exit; \
	done; node tests/browser/run.js --vue $$version --group sweep || exit; done

bench-pages: $(NODE_MODULES) dist
	node tests/bench/pages.js
