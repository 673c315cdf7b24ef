// Follows which elements a browser has open as it parses a page, and writes those inside the
// selected one. It adds the tags that HTML implies and drops those that HTML ignores. Where a
// browser would move or repeat markup, it gives up instead.
#ifndef VUECC_MARKUP_HTML_TREE_H
#define VUECC_MARKUP_HTML_TREE_H

#include "markup/document.h"
#include "markup/html_writer.h"
#include "markup/tags.h"

// One for each distinct tag name.
typedef struct {
    Str name; // in lower case
    uint32_t facts;
    uint32_t open_count; // spares a stray end tag the search
} HtmlKind;

typedef enum { IN_HTML, IN_SVG, IN_MATHML } HtmlNamespace;

// Where in a table an element belongs.
typedef enum {
    LEVEL_UNKNOWN,
    LEVEL_SECTION,
    LEVEL_ROW,
    LEVEL_CELL,
    LEVEL_COLUMN,
    LEVEL_OUTSIDE
} TableLevel;

typedef struct {
    HtmlKind *kind;
    const char *start;
    uint32_t facts; // its kind's, if it is HTML
    HtmlNamespace space;
    TableLevel holds; // of a <template>, whose first child settles it
} HtmlElement;

// Leaves room for a template at its own limit, deep inside a page.
enum { HTML_DEEPEST = 2 * VUECC_MAX_ELEMENT_DEPTH };

typedef struct {
    Arena *arena;
    Str id;
    bool takes_container;
    Selection result; // SELECTION_ABSENT until the work is over
    HtmlWriter writer;
    Map kinds;
    HtmlElement *open;       // the first stands for <html>
    uint32_t depth;          // the index of the innermost
    uint32_t selected_depth; // 0 until the element is found
    const char *at;          // the tag being handled
} HtmlTree;

void html_tree_start(HtmlTree *tree);

// Returns the facts of the element that the tag opened, or 0.
uint32_t html_tree_open(HtmlTree *tree, const MarkupTag *tag);

// `end` is just past the tag.
void html_tree_close(HtmlTree *tree, const MarkupTag *tag, const char *end);

void html_tree_text(HtmlTree *tree, Str text);

// Closes all that is open at the end of the file.
void html_tree_finish(HtmlTree *tree, const char *end);

SHARED_INLINE bool html_is_foreign(const HtmlTree *tree) {
    const HtmlElement *current = &tree->open[tree->depth];
    return current->space != IN_HTML && !current->facts;
}

#endif
