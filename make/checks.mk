# Tests, benchmarks and linters.
TEST_FILES = $(sort $(shell find tests -name '*.test.js' -not -path '*/node_modules/*'))
C_FILES = $(sort $(shell find src wasm tests examples -name '*.[ch]'))
DIFFERENTIAL_COUNT ?= 200000

CLANG_FORMAT = $(eval CLANG_FORMAT := $(call tool,clang-format))$(CLANG_FORMAT)
CLANG_TIDY = $(eval CLANG_TIDY := $(call tool,clang-tidy))$(CLANG_TIDY)

.PHONY: corpus test differential bench growth size lint lint-c lint-js format

corpus: $(CORPUS)

$(CORPUS): tests/support/fetch-corpus.js | $(NODE_MODULES)
	node tests/support/fetch-corpus.js

test: $(NODE_MODULES) dist build/native/vuecc $(CORPUS)
	@sh wasm/toolchain.sh wasmtime > /dev/null || \
	  echo "wasmtime was not found, so Node's WASI runs the command's tests."
	node --test --test-concurrency=2 --test-reporter=spec $(TEST_FILES)

differential: dist
	for target in 2 3 js; do \
	  node tests/differential/run.js --vue $$target --count $(DIFFERENTIAL_COUNT) || exit; \
	done; for version in 2 3; do \
	  node tests/differential/run.js --vue $$version --ssr --count $(DIFFERENTIAL_COUNT) || exit; \
	done
	node tests/sfc/run.js $(DIFFERENTIAL_COUNT)

bench: dist $(CORPUS)
	node tests/bench/run.js

growth: dist
	node tests/bench/growth.js

size: dist
	node tests/bench/size.js

lint: lint-js lint-c

lint-js: $(NODE_MODULES)
	npx prettier --check .
	npx eslint .
	npx tsc

# Only the Emscripten files are read as WebAssembly: they use its builtins and attributes.
lint-c:
	$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	@printf '%s\n' $(filter-out $(WASM_ONLY_FILES),$(filter %.c,$(C_FILES))) | \
	  xargs -P 2 -I {} $(CLANG_TIDY) --quiet {} -- $(C_FLAGS)
	@printf '%s\n' $(WASM_ONLY_FILES) | xargs -P 2 -I {} $(CLANG_TIDY) --quiet {} -- $(C_FLAGS) \
	  $(filter --%,$(WASI_CC)) -msimd128 -mbulk-memory
WASM_ONLY_FILES = $(wildcard wasm/*.c wasm/module/*.c)

format: $(NODE_MODULES)
	$(CLANG_FORMAT) -i $(C_FILES)
	npx prettier --write --log-level warn .
