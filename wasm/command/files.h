// Reading and writing. A function that fails has told the user why.
#ifndef VUECC_COMMAND_FILES_H
#define VUECC_COMMAND_FILES_H

#include "base/buffer.h"

// The contents, which the caller may change, followed by zeros; NO_STR on failure. It stops soon
// after `limit` bytes.
Str read_file(Arena *arena, const char *path, uint32_t limit);

// Replaces a file in one step, so that a failure leaves the old one whole. Makes missing folders.
bool replace_file(Arena *arena, const char *path, Str contents);

// A reader such as `head` may stop listening, which is no trouble and gets no message.
typedef enum { PRINTED, READER_LEFT, PRINT_FAILED } PrintOutcome;

PrintOutcome print_output(Arena *arena, Str text);
void print_message(Str text);

// Prints "vuecc: " and the message.
void print_trouble(Arena *arena, Str message);

// Explains `errno`, for an action such as "read". Returns false.
bool print_file_trouble(Arena *arena, const char *action, const char *path);

// Writes outside text so that it stays on its line and cannot steer a terminal.
void put_printable(Buffer *buffer, Str text);

#endif
