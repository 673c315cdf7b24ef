// Takes from a whole HTML page the template that Vue would mount. Vue reads that from the DOM, so
// it is the markup as a browser gives it back, not as it was written.
#ifndef VUECC_MARKUP_DOCUMENT_H
#define VUECC_MARKUP_DOCUMENT_H

#include "markup/origins.h"

typedef enum {
    SELECTION_ABSENT,
    SELECTION_FOUND,
    SELECTION_IS_PAGE,      // <html> or <head>, or a <body> that would be replaced
    SELECTION_LEAVES_TABLE, // a browser would move something out of a table
    SELECTION_MISNESTED,    // a browser would repeat a formatting element, such as <b>
    SELECTION_TOO_DEEP,
} SelectionStatus;

typedef struct {
    SelectionStatus status;
    const char *at; // the markup at fault
    Str template;
} Selection;

// The doctype or the tag that shows `file` to be a whole page, or null. No tag is looked for
// between the delimiters `open` and `close`.
const char *document_start(Str file, Str open, Str close);

// The first element with that id: its `outerHTML` if `takes_container`, as Vue 2 has it, or else
// its `innerHTML`. `file` is followed by zeros.
Selection document_select(Arena *arena, Str file, Str id, bool takes_container, Origins *origins);

#endif
