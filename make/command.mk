# The command, built twice: for WASI, and natively with ASan and UBSan for the tests.
COMMAND_SOURCES := $(sort $(wildcard wasm/command/*.c))

WASI_FLAGS := -O2 -fno-unroll-loops -flto -msimd128 -mbulk-memory -DNDEBUG
# With the stack first, an overflow traps instead of writing over the data.
WASI_LINK_FLAGS := -Wl,-z,stack-size=524288 -Wl,--stack-first -Wl,--strip-all
WASI_SOURCES := $(filter-out src/platform_native.c,$(LIBRARY_SOURCES)) wasm/platform_wasi.c
WASI_OBJECTS := $(patsubst %.c,build/wasi/%.o,$(WASI_SOURCES) $(COMMAND_SOURCES))

SANITIZE_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
NATIVE_LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=build/native/%.o)
NATIVE_OBJECTS := $(NATIVE_LIBRARY_OBJECTS) $(COMMAND_SOURCES:%.c=build/native/%.o)

.PHONY: command native command-growth
command: build/wasm/vuecc.wasm
native: build/native/vuecc

command-growth: dist
	node tests/bench/command-growth.js

# Inlined, the command's own code makes one huge function, which V8 then optimises before it exits.
build/wasi/wasm/command/%.o: WASI_FLAGS += -fno-inline-functions

build/wasi/%.o: %.c make/command.mk
	@mkdir -p $(@D)
	@echo "wasi-cc $<"
	@$(WASI_CC) $(C_FLAGS) $(WASI_FLAGS) -MMD -MP -c $< -o $@

build/wasm/vuecc.wasm: $(WASI_OBJECTS)
	@mkdir -p $(@D)
	@echo "wasi-cc -o $@"
	@$(WASI_CC) $(WASI_FLAGS) $(WASI_LINK_FLAGS) $^ -o $@

build/native/%.o: %.c make/command.mk
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(NATIVE_CC) $(C_FLAGS) $(SANITIZE_FLAGS) -MMD -MP -c $< -o $@

build/native/vuecc: $(NATIVE_OBJECTS)
	@echo "cc -o $@"
	@$(NATIVE_CC) $(SANITIZE_FLAGS) $^ -lm -o $@

-include $(WASI_OBJECTS:.o=.d) $(NATIVE_OBJECTS:.o=.d)
