// What the HTML standard's parser knows of tags and attributes by their names.
#ifndef VUECC_MARKUP_HTML_NAMES_H
#define VUECC_MARKUP_HTML_NAMES_H

#include "base/str.h"

enum {
    HTML_VOID = 1 << 0,
    HTML_RAW_TEXT = 1 << 1,     // holds text with no entities
    HTML_ESCAPED_TEXT = 1 << 2, // holds text with entities
    HTML_SKIPS_NEWLINE = 1 << 3,
    HTML_CLOSES_P = 1 << 4,
    HTML_SPECIAL = 1 << 5,    // an inline element's end tag does not close it
    HTML_SCOPE = 1 << 6,      // a tag inside it closes nothing outside, unless it is a table's
    HTML_FORMATTING = 1 << 7, // opened again if another tag closes it
    HTML_HEADING = 1 << 8,
    HTML_TABLE_PART = 1 << 9,
    HTML_TABLE_FRAME = 1 << 10,    // holds only parts of a table
    HTML_LEAVES_FOREIGN = 1 << 11, // closes the SVG or MathML around it
};

// For a name in lower case.
uint32_t html_facts(Str name);

// Whether an SVG or MathML element of this name has HTML for children.
bool html_can_resume_in(Str name);

// Names in lower case that get their capitals back in SVG; others are returned as they are.
Str svg_tag_name(Str name);
Str svg_attribute_name(Str name);

#endif
