#include "markup/html_tree.h"

#include "markup/html_names.h"

static HtmlKind *kind_of(HtmlTree *t, Str name) {
    MapEntry *entry = map_entry(t->arena, &t->kinds, html_lower_case(t->arena, name));
    if (!entry->value) {
        HtmlKind *kind = entry->value = NEW(t->arena, HtmlKind);
        *kind = (HtmlKind){entry->key, html_facts(entry->key), 0};
    }
    return entry->value;
}

static bool is_named(const HtmlKind *kind, const char *names) {
    return word_in(names, kind->name);
}

static const HtmlElement *current(const HtmlTree *t) {
    return &t->open[t->depth];
}

static bool is_writing(const HtmlTree *t) {
    return t->selected_depth && t->result.status == SELECTION_ABSENT;
}

static void conclude(HtmlTree *t, SelectionStatus status, const char *at) {
    if (t->result.status == SELECTION_ABSENT) t->result = (Selection){.status = status, .at = at};
}

// Outside the selected element, what a browser rearranges is of no concern.
static void give_up(HtmlTree *t, SelectionStatus status, const char *at) {
    if (t->selected_depth) conclude(t, status, at);
}

static bool writes_own_tags(const HtmlTree *t) {
    return is_writing(t) && (t->depth > t->selected_depth || t->takes_container);
}

static Str written_name(const HtmlElement *element) {
    return element->space == IN_SVG ? svg_tag_name(element->kind->name) : element->kind->name;
}

// `end` is where the element ends in the file.
static void pop(HtmlTree *t, const char *end) {
    const HtmlElement *element = current(t);
    if (is_writing(t) && !(element->facts & HTML_VOID)) html_mark(&t->writer, t->at);
    if (writes_own_tags(t) && !(element->facts & HTML_VOID)) {
        emit(&t->writer.out, "</%s>", written_name(element));
        html_mark(&t->writer, end);
    }
    if (t->depth == t->selected_depth) conclude(t, SELECTION_FOUND, element->start);
    element->kind->open_count--;
    t->depth--;
}

// Closes the elements inside the one at `depth`, which all lack their end tag.
static void close_inside(HtmlTree *t, uint32_t depth) {
    // A browser reopens a formatting element in what follows, unless a cell or the like ends too.
    uint32_t contained = depth;
    while (contained < t->depth &&
           (t->open[contained].facts & (HTML_SCOPE | HTML_TABLE_FRAME)) != HTML_SCOPE) {
        contained++;
    }
    for (; t->depth > depth; pop(t, t->at)) {
        bool is_reopened = current(t)->facts & HTML_FORMATTING && t->depth <= contained;
        if (is_reopened && depth > t->selected_depth) {
            give_up(t, SELECTION_MISNESTED, current(t)->start);
        }
    }
}

// Does nothing for the depth 0, which is what a failed search gives.
static void close_at(HtmlTree *t, uint32_t depth, const char *end) {
    if (!depth) return;
    close_inside(t, depth);
    pop(t, end);
}

// The depth of the innermost such element, or 0 if one with `barriers` comes first.
static uint32_t find_open(const HtmlTree *t, const HtmlKind *kind, uint32_t barriers) {
    for (uint32_t depth = kind->open_count ? t->depth : 0; depth; depth--) {
        if (t->open[depth].kind == kind) return depth;
        if (t->open[depth].facts & barriers) break;
    }
    return 0;
}

static uint32_t find_named(HtmlTree *t, Str name, uint32_t barriers) {
    return find_open(t, kind_of(t, name), barriers);
}

static uint32_t deeper(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static uint32_t find_paragraph(HtmlTree *t) {
    uint32_t depth = find_named(t, STR("p"), HTML_SCOPE);
    return depth && depth > find_named(t, STR("button"), HTML_SCOPE) ? depth : 0;
}

// A <template> holds the parts of a table as a table does.
static uint32_t find_table(HtmlTree *t) {
    return deeper(find_named(t, STR("table"), 0), find_named(t, STR("template"), 0));
}

// A page's own `querySelector` does not look inside a <template>.
static bool is_selected(HtmlTree *t, const MarkupTag *tag) {
    if (t->selected_depth || !str_equal(tags_attribute(tag, STR("id")), t->id)) return false;
    return !kind_of(t, STR("template"))->open_count;
}

// `tag` is null for an element that HTML implies.
static void push(HtmlTree *t, HtmlKind *kind, HtmlNamespace space, const MarkupTag *tag) {
    if (tag && is_selected(t, tag)) {
        t->selected_depth = t->depth + 1;
        if (t->takes_container && is_named(kind, "body ")) conclude(t, SELECTION_IS_PAGE, t->at);
        // These are named by a `template` option, which takes what is inside.
        if (is_named(kind, "script template ")) t->takes_container = false;
        html_mark(&t->writer, t->takes_container ? t->at : str_end(tag->attributes) + 1);
    }
    uint32_t facts = kind->facts;
    if (space != IN_HTML) facts = html_can_resume_in(kind->name) ? HTML_SCOPE | HTML_SPECIAL : 0;
    t->open[++t->depth] = (HtmlElement){kind, t->at, facts, space, LEVEL_UNKNOWN};
    kind->open_count++;
    if (t->depth >= HTML_DEEPEST) conclude(t, SELECTION_TOO_DEEP, t->at);
    if (!writes_own_tags(t)) return;
    html_mark(&t->writer, t->at);
    emit(&t->writer.out, "<%s", written_name(current(t)));
    if (tag) html_write_attributes(&t->writer, tag->attributes, space == IN_SVG);
    put_char(&t->writer.out, '>');
}

// Makes the element at `depth + 1` one of `names`, the first of which is implied if need be.
// Returns the depth that the next part goes into.
static uint32_t enter_table_part(HtmlTree *t, uint32_t depth, const char *names) {
    if (depth < t->depth && is_named(t->open[depth + 1].kind, names)) return depth + 1;
    close_inside(t, depth);
    push(t, kind_of(t, word_at(names, 0)), IN_HTML, NULL);
    return depth + 1;
}

static TableLevel level_of(const HtmlKind *kind) {
    if (!(kind->facts & HTML_TABLE_PART)) return LEVEL_OUTSIDE;
    if (is_named(kind, "col ")) return LEVEL_COLUMN;
    if (is_named(kind, "td th ")) return LEVEL_CELL;
    return is_named(kind, "tr ") ? LEVEL_ROW : LEVEL_SECTION;
}

// Returns false if the part has no place here, so that a browser ignores the tag.
static bool prepare_table_part(HtmlTree *t, const HtmlKind *kind) {
    uint32_t depth = find_table(t);
    if (!depth) return false;
    TableLevel top = t->open[depth].holds ? t->open[depth].holds : LEVEL_SECTION;
    TableLevel level = level_of(kind);
    if (level < top || (level == LEVEL_COLUMN && top != LEVEL_SECTION && top != level)) {
        if (top != LEVEL_OUTSIDE) give_up(t, SELECTION_LEAVES_TABLE, t->at);
        return false;
    }
    if (top == LEVEL_SECTION && level != top) {
        const char *sections = level == LEVEL_COLUMN ? "colgroup " : "tbody thead tfoot ";
        depth = enter_table_part(t, depth, sections);
    }
    if (level == LEVEL_CELL && level != top) depth = enter_table_part(t, depth, "tr ");
    close_inside(t, depth);
    return true;
}

static bool is_fresh_template(const HtmlElement *element) {
    return element->space == IN_HTML && !element->holds && is_named(element->kind, "template ");
}

static bool holds_only_table_parts(const HtmlElement *element) {
    return element->facts & HTML_TABLE_FRAME || element->holds == LEVEL_COLUMN;
}

static void close_list_item(HtmlTree *t, const char *names) {
    for (uint32_t depth = t->depth; depth; depth--) {
        const HtmlElement *element = &t->open[depth];
        if (is_named(element->kind, names)) {
            close_at(t, depth, t->at);
            return;
        }
        if (element->facts & HTML_SPECIAL && !is_named(element->kind, "address div p ")) return;
    }
}

static void close_current(HtmlTree *t, const char *names) {
    if (is_named(current(t)->kind, names)) pop(t, t->at);
}

static void close_formatting(HtmlTree *t, const HtmlKind *kind, const char *end) {
    uint32_t depth = find_open(t, kind, HTML_SCOPE);
    if (depth == find_open(t, kind, HTML_SPECIAL)) {
        close_at(t, depth, end);
    } else {
        give_up(t, SELECTION_MISNESTED, t->open[depth].start);
    }
}

// Closes the elements whose end tag this start tag implies.
static void close_implied(HtmlTree *t, const HtmlKind *kind) {
    if (is_named(kind, "li ")) close_list_item(t, "li ");
    if (is_named(kind, "dd dt ")) close_list_item(t, "dd dt ");
    if (kind->facts & HTML_CLOSES_P) close_at(t, find_paragraph(t), t->at);
    if (kind->facts & current(t)->facts & HTML_HEADING) pop(t, t->at);
    if (is_named(kind, "option optgroup hr ")) close_current(t, "option ");
    if (is_named(kind, "optgroup hr ")) close_current(t, "optgroup ");
    if (is_named(kind, "rb rp rt ")) close_current(t, "rb rp rt ");
    if (is_named(kind, "button ")) close_at(t, find_open(t, kind, HTML_SCOPE), t->at);
    if (is_named(kind, "a nobr ")) close_formatting(t, kind, t->at);
}

static bool stays_in_table(const HtmlKind *kind, const MarkupTag *tag) {
    return is_named(kind, "script style template ") ||
           (is_named(kind, "input ") && STR_IS(tags_attribute(tag, STR("type")), "hidden"));
}

// Returns false if a browser makes no element of the tag.
static bool prepare_html_element(HtmlTree *t, const HtmlKind *kind, const MarkupTag *tag) {
    if (is_fresh_template(current(t)) &&
        !is_named(kind, "link meta script style template title ")) {
        t->open[t->depth].holds = level_of(kind);
    }
    if (kind->facts & HTML_TABLE_PART) return prepare_table_part(t, kind);
    if (is_named(kind, "html head ")) {
        if (is_selected(t, tag)) conclude(t, SELECTION_IS_PAGE, t->at);
        return false;
    }
    if (is_named(kind, "body ")) return !kind->open_count && !t->selected_depth;
    if (is_named(kind, "form ") && kind->open_count && !find_named(t, STR("template"), 0)) {
        return false;
    }
    if (holds_only_table_parts(current(t)) && !stays_in_table(kind, tag)) {
        give_up(t, SELECTION_LEAVES_TABLE, t->at);
    }
    close_implied(t, kind);
    return true;
}

uint32_t html_tree_open(HtmlTree *t, const MarkupTag *tag) {
    HtmlKind *kind = kind_of(t, tag->name);
    t->at = tag->start;
    while (html_is_foreign(t) && kind->facts & HTML_LEAVES_FOREIGN) pop(t, t->at);
    HtmlNamespace space = current(t)->space;
    if (!html_is_foreign(t)) {
        if (!prepare_html_element(t, kind, tag)) return 0;
        space = is_named(kind, "svg ") ? IN_SVG : is_named(kind, "math ") ? IN_MATHML : IN_HTML;
    }
    push(t, kind, space, tag);
    uint32_t facts = current(t)->facts;
    // In HTML, `/>` closes nothing.
    if (space == IN_HTML ? facts & HTML_VOID : tag->is_self_closing) {
        pop(t, str_end(tag->attributes) + 1);
    }
    return facts;
}

// The depth of the element that an end tag closes, or 0.
static uint32_t find_closed(HtmlTree *t, const HtmlKind *kind) {
    if (is_named(kind, "template ")) return find_open(t, kind, 0);
    if (kind->facts & (HTML_TABLE_PART | HTML_TABLE_FRAME)) {
        uint32_t depth = find_open(t, kind, 0);
        return depth >= find_table(t) ? depth : 0;
    }
    if (kind->facts & HTML_HEADING) {
        uint32_t depth = t->depth;
        while (depth && !(t->open[depth].facts & (HTML_HEADING | HTML_SCOPE))) depth--;
        return t->open[depth].facts & HTML_HEADING ? depth : 0;
    }
    if (is_named(kind, "p ")) return find_paragraph(t);
    uint32_t depth = find_open(t, kind, kind->facts & HTML_SPECIAL ? HTML_SCOPE : HTML_SPECIAL);
    if (!depth || !is_named(kind, "li ")) return depth;
    return depth > deeper(find_named(t, STR("ul"), 0), find_named(t, STR("ol"), 0)) ? depth : 0;
}

void html_tree_close(HtmlTree *t, const MarkupTag *tag, const char *end) {
    HtmlKind *kind = kind_of(t, tag->name);
    t->at = tag->start;
    // What follows </body> is put into the body all the same.
    if (is_named(kind, "body ")) return;
    if (is_fresh_template(current(t)) && kind != current(t)->kind) return;
    if (!is_named(kind, "col colgroup template ")) close_current(t, "colgroup ");
    if (kind->facts & HTML_FORMATTING) {
        close_formatting(t, kind, end);
        return;
    }
    // With nothing to close, these two stand for an empty element.
    if (is_named(kind, "br p ") && !find_closed(t, kind)) {
        html_tree_open(t, &(MarkupTag){tag->start, tag->name, {end - 1, 0}, false, false});
    }
    close_at(t, find_closed(t, kind), end);
}

void html_tree_text(HtmlTree *t, Str text) {
    if (!is_writing(t) || !text.size) return;
    const char *first = skip_html_space(text.data, str_end(text));
    if (holds_only_table_parts(current(t)) && first < str_end(text)) {
        give_up(t, SELECTION_LEAVES_TABLE, first);
    } else if (current(t)->facts & HTML_RAW_TEXT) {
        html_write_verbatim(&t->writer, text);
    } else {
        html_write_text(&t->writer, text);
    }
}

void html_tree_start(HtmlTree *t) {
    // One tag opens at most three elements: a cell, its row and their section.
    t->open = arena_grow_array(t->arena, NULL, 0, HTML_DEEPEST + 3, sizeof *t->open);
    t->open[0] = (HtmlElement){.kind = kind_of(t, STR("html"))};
}

void html_tree_finish(HtmlTree *t, const char *end) {
    t->at = end;
    while (t->depth) pop(t, end);
}
