#define _POSIX_C_SOURCE 200809L
#include "files.h"

#include "base/unicode.h"
#include "encoding.h"
#include "paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { READ_SIZE = 16384 };

// A pipe that another process made non-blocking answers EAGAIN when it is merely slow.
static bool is_worth_retrying(void) {
    if (errno != EAGAIN) return errno == EINTR;
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return true;
}

static bool write_all(int file, Str text) {
    while (text.size) {
        ssize_t written = write(file, text.data, text.size);
        if (written < 0 && !is_worth_retrying()) return false;
        if (written > 0) text = str_drop(text, (uint32_t)written, 0);
    }
    return true;
}

static bool read_all(int file, Buffer *buffer, uint32_t limit) {
    while (buffer_size(buffer) <= limit) {
        char *to = buffer_reserve(buffer, 1);
        ssize_t size = read(file, to, (size_t)(buffer->limit - to));
        if (!size) break;
        if (size < 0 && !is_worth_retrying()) return false;
        if (size > 0) buffer->cursor += size;
    }
    simd_store(buffer->cursor, (Bytes){0});
    return true;
}

Str read_file(Arena *arena, const char *path, uint32_t limit) {
    bool is_stdin = is_stdin_path(path);
    int file = is_stdin ? STDIN_FILENO : open(system_path(arena, path), O_RDONLY);
    Buffer buffer = buffer_new(arena, READ_SIZE);
    bool is_read = file >= 0 && read_all(file, &buffer, limit);
    if (!is_read) print_file_trouble(arena, "read", is_stdin ? "stdin" : path);
    if (file >= 0 && !is_stdin) close(file);
    return is_read ? buffer_since(&buffer, 0) : NO_STR;
}

// Failures are left for the caller to meet when it opens the file.
static void make_parents(Arena *arena, const char *path) {
    for (const char *at = path + 1; *at; at++) {
        if (!is_separator(*at)) continue;
        mkdir(system_path(arena, arena_copy(arena, str_between(path, at)).data), 0777);
    }
}

// Opens a file that did not exist, so that two runs never share one.
static int create_beside(Arena *arena, const char *path, const char **created) {
    for (uint32_t attempt = 0;; attempt++) {
        *created = system_path(arena, format(arena, "%z.%d.tmp", path, attempt).data);
        int file = open(*created, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

bool replace_file(Arena *arena, const char *path, Str contents) {
    const char *draft = NULL;
    int file = create_beside(arena, path, &draft);
    if (file < 0 && errno == ENOENT) {
        make_parents(arena, path);
        file = create_beside(arena, path, &draft);
    }
    if (file < 0) return print_file_trouble(arena, "write", path);
    bool is_written = write_all(file, contents);
    if (!close(file) && is_written && !rename(draft, system_path(arena, path))) return true;
    print_file_trouble(arena, "write", path);
    unlink(draft);
    return false;
}

PrintOutcome print_output(Arena *arena, Str text) {
    if (write_all(STDOUT_FILENO, text)) return PRINTED;
    // wasmtime reports a closed pipe as EIO.
    if (errno == EPIPE || (errno == EIO && is_sandboxed())) return READER_LEFT;
    print_file_trouble(arena, "write", "stdout");
    return PRINT_FAILED;
}

void print_message(Str text) {
    write_all(STDERR_FILENO, text);
}

void print_trouble(Arena *arena, Str message) {
    Buffer line = buffer_new(arena, message.size);
    PUT(&line, "vuecc: ");
    put_printable(&line, message);
    put_char(&line, '\n');
    print_message(buffer_since(&line, 0));
}

// How a sandbox refuses a path depends on the path's form.
static bool may_be_outside_sandbox(int error) {
#ifdef ENOTCAPABLE
    if (error == ENOTCAPABLE) return true;
#endif
    return is_sandboxed() && (error == EPERM || error == ENOENT);
}

bool print_file_trouble(Arena *arena, const char *action, const char *path) {
    int error = errno;
    const char *hint = "";
    if (may_be_outside_sandbox(error)) {
        hint = " wasmtime reaches only the folders given with --dir, under the names given there: "
               "wasmtime --dir . vuecc.wasm page.html";
    }
    print_trouble(arena, format(arena, "cannot %z %z: %z.%z", action, path, strerror(error), hint));
    return false;
}

void put_printable(Buffer *buffer, Str text) {
    text = well_formed(buffer->arena, text);
    for (const char *at = text.data; at < str_end(text);) {
        uint32_t c = utf8_next(&at);
        bool is_control = c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029;
        put_code_point(buffer, is_control ? ' ' : c);
    }
}
