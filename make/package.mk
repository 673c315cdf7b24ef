# The C example, which the tests run. It links the objects that make/command.mk builds.
build/native/embed: build/native/examples/embed.o $(NATIVE_LIBRARY_OBJECTS)
	@echo "cc -o $@"
	@$(NATIVE_CC) $(SANITIZE_FLAGS) $^ -lm -o $@

-include build/native/examples/embed.d

test: build/native/embed
