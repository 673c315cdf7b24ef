// What the parts of the Vue 3 parser share.
#ifndef VUECC_VUE3_PARSE_PARSER_H
#define VUECC_VUE3_PARSE_PARSER_H

#include "vue3/parse/parse.h"

typedef struct {
    Compiler *compiler;
    const char *at, *end;
    Element *open; // the innermost open element
    uint32_t depth;
    // The children of every open element, outermost first. Each element's `own_children` count
    // says where its own begin, until it closes.
    List pending;
    Text *growing_text; // the node whose pieces `text_buffer` joins
    Buffer text_buffer;
    const Element *v_pre; // the element that turned directives off
    uint32_t pre_depth;
    bool is_in_xml;
    Str raw_tag; // set inside <script>, <style>, <title> and <textarea>
} Parser;

ALWAYS_INLINE uint32_t here(const Parser *p, const char *at) {
    return offset_of(p->compiler->context, at);
}

ALWAYS_INLINE void report_at(Parser *p, ErrorCode code, const char *at, const char *message) {
    report_if_strict(p->compiler, code, point(here(p, at)), message, NO_STR);
}

ALWAYS_INLINE Lanes lanes_end_name(Bytes bytes) {
    return lanes_html_space(bytes) | (bytes == '/') | (bytes == '>');
}

// build.c
PropKind directive_kind(Str name);
Element *start_element(Parser *p, Str tag);
void enter_element(Parser *p, Element *element, const char *end);
void leave_element(Parser *p, uint32_t end);
void append_text(Parser *p, Str raw, bool has_entities);
bool skips_blank(Parser *p, Str blank); // a tag follows it
void need_skipped_blanks(Parser *p);    // of the open element
void append_comment(Parser *p, const char *content, const char *close);
void append_interpolation(Parser *p, Str whole);
void finish_root(Parser *p);

// attributes.c. Reads up to the `>`, `/>` or `</` that ends a start tag; false if the input ends.
bool scan_attributes(Parser *p, Element *element);

#endif
