# Targets and toolchains are described in docs/testing.md. Each make/*.mk adds a group of rules.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:

# A tool is looked for, and installed if need be, the first time that a recipe uses it.
tool = $(or $(shell sh wasm/toolchain.sh $(1)),$(error No usable $(1): see the message above))
EMCC = $(eval EMCC := $(call tool,emcc))$(EMCC)
WASI_CC = $(eval WASI_CC := $(call tool,wasi-cc))$(WASI_CC)
NATIVE_CC = $(eval NATIVE_CC := $(call tool,native-cc))$(NATIVE_CC)

C_FLAGS := -std=c11 -Wall -Wextra -Werror -Isrc
LIBRARY_SOURCES := $(sort $(shell find src -name '*.c'))
NODE_MODULES := node_modules/.installed
CORPUS := .corpus/templates.json

include $(sort $(wildcard make/*.mk))

.PHONY: all run prebuilt check-prebuilt clean

all: dist

run: dist
	@if wasmtime=$$(sh wasm/toolchain.sh wasmtime); then host="$$wasmtime dist/vuecc.wasm"; else \
	  echo "wasmtime was not found, so Node's WASI runs the command."; host="node bin/vuecc.js"; fi; \
	for version in 2 3; do \
	  echo; echo "$$ $$host --vue $$version < examples/goods.html"; \
	  $$host --vue $$version < examples/goods.html || exit; \
	done

prebuilt: modules build/wasm/vuecc.wasm
	node scripts/prebuilt.js update

check-prebuilt:
	node scripts/prebuilt.js check

$(NODE_MODULES): package-lock.json
	npm install --no-save --ignore-scripts --no-audit --no-fund
	@touch $@

clean:
	rm -rf build dist
