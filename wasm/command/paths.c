#include "paths.h"

#include <stdlib.h>

// "posix" or "windows" under bin/vuecc.js, which opens the whole file system; otherwise empty.
static const char *host_system(void) {
    const char *name = getenv("VUECC_HOST");
    return name ? name : "";
}

static bool is_windows(void) {
    return !strcmp(host_system(), "windows");
}

#ifdef __wasi__
enum { IS_WASI = true };
#else
enum { IS_WASI = false };
#endif

bool is_sandboxed(void) {
    return IS_WASI && !*host_system();
}

// WASI's libc drops leading slashes, which tell an absolute path from a relative one. Behind a
// mark, which bin/wasi-files.js removes, a path passes unchanged.
const char *system_path(Arena *arena, const char *path) {
    return IS_WASI && *host_system() ? format(arena, "host:%z", path).data : path;
}

// The colon is that of `C:page.html`.
bool is_separator(char byte) {
    return byte == '/' || ((byte == '\\' || byte == ':') && is_windows());
}

// A sandbox has no /dev, and Linux cannot open a stdin that is a socket.
bool is_stdin_path(const char *path) {
    return !strcmp(path, "-") || !strcmp(path, "/dev/stdin") || !strcmp(path, "/dev/fd/0");
}

const char *file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) name--;
    return name;
}

Str file_extension(const char *path) {
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    return str_from_c(dot && dot > name ? dot : name + strlen(name));
}

const char *join_path(Arena *arena, const char *folder, const char *name) {
    const char *separator = !*file_name(folder) ? "" : is_windows() ? "\\" : "/";
    return format(arena, "%z%z%z", folder, separator, name).data;
}
