// Writes static markup as HTML, but only what a browser's parser turns into the very DOM that Vue
// would build node by node. Each function returns false if it cannot promise that.
#ifndef VUECC_MARKUP_SAFE_HTML_H
#define VUECC_MARKUP_SAFE_HTML_H

#include "base/buffer.h"

// What the open elements mean for their content. Zeroed, it is ordinary flow content.
typedef struct {
    uint16_t facts;  // of the innermost element
    uint16_t banned; // kinds of element that would make the parser close an open one
    uint16_t depth;
} HtmlPlace;

// The place inside a `tag` that Vue itself creates. False if it is not a tag that we would write.
bool html_place_inside(HtmlPlace *place, Str tag);

// Writes `<tag` and moves `place` inside it. The caller writes the `>` after any attributes.
bool html_open(Buffer *out, HtmlPlace *place, Str tag);
bool html_attribute(Buffer *out, HtmlPlace place, Str name, Str value);
void html_close(Buffer *out, HtmlPlace place, Str tag);

// `follows_text` must be true if the node before is text: the parser would join the two.
bool html_text(Buffer *out, HtmlPlace place, Str text, bool follows_text);
bool html_comment(Buffer *out, Str text);

#endif
