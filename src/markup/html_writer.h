// Writes markup from a file as `innerHTML` gives it back, and records where each piece came from.
#ifndef VUECC_MARKUP_HTML_WRITER_H
#define VUECC_MARKUP_HTML_WRITER_H

#include "base/map.h"
#include "markup/origins.h"

typedef struct {
    Buffer out;
    Origins *origins;
    Map attribute_names; // of the tag being written
} HtmlWriter;

// Only ASCII letters change, as in HTML's names.
Str html_lower_case(Arena *arena, Str name);

// What is written next stands for the file from `from` on.
void html_mark(HtmlWriter *w, const char *from);

void html_write_verbatim(HtmlWriter *w, Str text);

// Decodes the entities, and escapes again only what a browser would.
void html_write_text(HtmlWriter *w, Str text);

// Takes a MarkupTag's attributes. Of two with one name, the first counts.
void html_write_attributes(HtmlWriter *w, Str attributes, bool is_svg);

#endif
