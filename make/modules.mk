# The Emscripten modules, and the JavaScript that embeds them.
MODULES := $(foreach v,vue2 vue3,$(foreach kind,.wasm .page.wasm .csp.wasm .dev.wasm,build/wasm/$(v)$(kind))) \
  build/wasm/unpack.wasm

SHARED_MODULE_SOURCES := $(wildcard src/base/*.c src/markup/*.c src/js/*.c) \
  wasm/module/platform.c wasm/module/request.c
MODULE_HEADERS := $(shell find src wasm/module -name '*.h' -o -name '*.inc') make/modules.mk

# No libc is linked: bulk memory instructions stand in for memcpy and memset. With several results,
# a slice is passed and returned in two locals instead of through memory.
MODULE_FLAGS := $(C_FLAGS) -flto -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint \
  -mmultivalue -Xclang -target-abi -Xclang experimental-mv -DSTRUCTS_PASS_AS_FIELDS \
  -nostdlib --no-entry -sSTANDALONE_WASM -sMALLOC=none -sERROR_ON_UNDEFINED_SYMBOLS=0 \
  -sTOTAL_STACK=512KB -sINITIAL_MEMORY=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB

# -O3 is no faster, and larger functions take an engine longer to optimise.
FOR_SPEED := -O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize
# Functions stay fairly small even where they have one caller. V8 weighs a function by its size, so large
# ones set its optimiser to work in the middle of a first mount, on the cores that the page needs.
FOR_SIZE := -Oz -fno-inline-functions -fno-jump-tables \
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200,-tnh,--flatten,--rereloop,-Oz,--gufa,-Oz

module = mkdir -p $(@D) && $(EMCC) $(MODULE_FLAGS) $(EXTRA_MODULE_FLAGS) $(1) $(filter %.c,$^) -o $@

define version_rules
$(1)_SOURCES := $$(SHARED_MODULE_SOURCES) $$(wildcard src/$(1)/*.c src/$(1)/*/*.c) wasm/module/$(1).c
# Even unreachable, the server's code would change how the optimiser treats what it shares.
$(1)_PAGE_SOURCES := $$(filter-out src/$(1)/server/% %/server.c,$$($(1)_SOURCES))
build/wasm/$(1).wasm: $$($(1)_SOURCES) src/profile_full.c $$(MODULE_HEADERS)
	@echo emcc $$@; $$(call module,$$(FOR_SPEED))
build/wasm/$(1).dev.wasm: $$($(1)_PAGE_SOURCES) wasm/module/profile_dev.c $$(MODULE_HEADERS)
	@echo emcc $$@; $$(call module,$$(FOR_SPEED))
build/wasm/$(1).%.wasm: $$($(1)_PAGE_SOURCES) wasm/module/profile_%.c $$(MODULE_HEADERS)
	@echo emcc $$@; $$(call module,$$(FOR_SIZE))
endef
$(eval $(call version_rules,vue2))
$(eval $(call version_rules,vue3))
build/wasm/vue2.wasm: wasm/module/hooks.c

# Plain clang, since Emscripten wants an entry point and adds exports. All of its memory is laid out
# as stack, of which it uses only the top, so the rest can hold its input and output.
build/wasm/unpack.wasm: wasm/module/unpack.c $(MODULE_HEADERS)
	@echo cc $@; mkdir -p $(@D) && $(WASI_CC) $(C_FLAGS) -Oz -nostdlib $< -o $@ \
	  -Wl,--no-entry,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576

web/boundary.js: scripts/generate-boundary.js $(MODULE_HEADERS)
	@mkdir -p build && node $< $(WASI_CC) $(C_FLAGS)

.PHONY: modules dist

modules: $(MODULES) web/boundary.js

dist: $(NODE_MODULES) modules build/wasm/vuecc.wasm
	node scripts/build-dist.js build/wasm
