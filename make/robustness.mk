# Fuzzing, failing allocations and line coverage, which docs/limits.md describes.
FUZZ_TARGETS ?= vue2 vue3 script sfc
FUZZ_SECONDS ?= 60
LEAST_COVERAGE := 95

LLVM_COV = $(eval LLVM_COV := $(call tool,llvm-cov))$(LLVM_COV)
LLVM_PROFDATA = $(eval LLVM_PROFDATA := $(call tool,llvm-profdata))$(LLVM_PROFDATA)

# These programs choose the profile as they run, so one of them stands for every module.
ANY_PROFILE_SOURCES := $(filter-out src/profile_full.c,$(LIBRARY_SOURCES)) tests/fuzz/profile.c

FUZZ_OBJECTS := $(patsubst %.c,build/fuzz/%.o,$(ANY_PROFILE_SOURCES) tests/fuzz/input.c)
FUZZ_PROGRAMS := $(FUZZ_TARGETS:%=build/fuzz/%)

.PHONY: fuzz fuzz-seeded coverage

build/fuzz/%.o: %.c
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(NATIVE_CC) $(C_FLAGS) $(SANITIZE_FLAGS) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

$(FUZZ_PROGRAMS): build/fuzz/%: build/fuzz/tests/fuzz/%.o $(FUZZ_OBJECTS)
	@echo "cc -o $@"
	@$(NATIVE_CC) $(SANITIZE_FLAGS) -fsanitize=fuzzer $^ -lm -o $@

fuzz: $(FUZZ_PROGRAMS)
	node tests/fuzz/run.js --seconds $(FUZZ_SECONDS) $(FUZZ_TARGETS)

fuzz-seeded: $(FUZZ_PROGRAMS)
	node tests/fuzz/run.js --runs 20000 $(FUZZ_TARGETS)

build/native/counted_platform.o: src/platform_native.c
	@mkdir -p $(@D)
	@$(NATIVE_CC) $(C_FLAGS) $(SANITIZE_FLAGS) -Dmalloc=counted_malloc -Dfree=counted_free -c $< -o $@

build/native/fail-allocations: build/native/counted_platform.o $(patsubst %.c,build/native/%.o, \
  $(filter-out src/platform_native.c,$(ANY_PROFILE_SOURCES)) tests/fuzz/input.c \
  tests/robustness/fail_allocations.c)
	@echo "cc -o $@"
	@$(NATIVE_CC) $(SANITIZE_FLAGS) $^ -lm -o $@

test: build/native/fail-allocations

COVERAGE_FLAGS := -fprofile-instr-generate -fcoverage-mapping
COVERAGE_OBJECTS := $(ANY_PROFILE_SOURCES:%.c=build/coverage/%.o)

build/coverage/%.o: %.c
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(NATIVE_CC) $(C_FLAGS) $(COVERAGE_FLAGS) -MMD -MP -c $< -o $@

build/coverage/replay: build/coverage/tests/coverage/replay.o $(COVERAGE_OBJECTS)
	@echo "cc -o $@"
	@$(NATIVE_CC) $(COVERAGE_FLAGS) $^ -lm -o $@

build/coverage/vuecc: $(COMMAND_SOURCES:%.c=build/coverage/%.o) $(COVERAGE_OBJECTS)
	@echo "cc -o $@"
	@$(NATIVE_CC) $(COVERAGE_FLAGS) $^ -lm -o $@

coverage: dist $(CORPUS) build/native/fail-allocations build/coverage/replay build/coverage/vuecc
	node tests/coverage/run.js $(LEAST_COVERAGE) $(LLVM_PROFDATA) $(LLVM_COV)

-include $(wildcard $(foreach kind,fuzz coverage,build/$(kind)/*/*.d build/$(kind)/*/*/*.d build/$(kind)/*/*/*/*.d) \
  build/native/tests/*/*.d)
