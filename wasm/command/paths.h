// Paths as the user's system spells them.
#ifndef VUECC_COMMAND_PATHS_H
#define VUECC_COMMAND_PATHS_H

#include "base/buffer.h"

// Whether a host such as wasmtime limits the command to some folders.
bool is_sandboxed(void);

// The form in which libc must be given a path.
const char *system_path(Arena *arena, const char *path);

bool is_separator(char byte);
bool is_stdin_path(const char *path);

const char *file_name(const char *path);

// From the name's last dot, or empty.
Str file_extension(const char *path);

const char *join_path(Arena *arena, const char *folder, const char *name);

#endif
