#include "markup/document.h"

#include "base/unicode.h"
#include "markup/html_names.h"
#include "markup/html_tree.h"

static bool is_doctype(Str rest) {
    Str word = STR("<!doctype");
    return rest.size >= word.size && str_equal_ignoring_case((Str){rest.data, word.size}, word);
}

// Moves past the comment at the scanner's place, and returns its text.
static Str read_comment(TagScanner *s) {
    const char *text = s->at + STR("<!--").size;
    // In `<!-->` the dashes that open it also close it.
    for (const char *at = text - 2; (at = find_text(at, s->end, STR("--"))) < s->end; at++) {
        const char *angle = at + 2 + (at >= text && at[2] == '!');
        if (*angle != '>') continue;
        s->at = angle + 1;
        return str_between(text, at < text ? text : at);
    }
    s->at = s->end;
    return str_between(text, s->end);
}

const char *document_start(Str file, Str open, Str close) {
    TagScanner s = {file.data, str_end(file), open, close};
    MarkupTag tag;
    bool has_tag = tags_next(&s, &tag, true);
    // A server's own syntax may come before the doctype.
    s = (TagScanner){.at = file.data, .end = has_tag ? tag.start : s.end};
    while ((s.at = find_text(s.at, s.end, STR("<!"))) < s.end) {
        Str rest = str_between(s.at, s.end);
        if (is_doctype(rest)) return s.at;
        if (STR_STARTS(rest, "<!--")) {
            read_comment(&s);
        } else {
            s.at++;
        }
    }
    // <Html> and <Head> are components in some frameworks.
    bool is_page = has_tag && !tag.is_end && word_in("html head body HTML HEAD BODY ", tag.name);
    return is_page ? tag.start : NULL;
}

static void write_comment(HtmlTree *tree, const char *start, Str text) {
    if (!tree->selected_depth) return;
    html_mark(&tree->writer, start);
    emit(&tree->writer.out, "<!--%s-->", text);
}

// What starts with `<!`, `<?` or `</` and is no tag.
static void read_declaration(HtmlTree *tree, TagScanner *s) {
    Str rest = str_between(s->at, s->end);
    if (STR_STARTS(rest, "<!--")) {
        write_comment(tree, rest.data, read_comment(s));
        return;
    }
    bool is_data = html_is_foreign(tree) && STR_STARTS(rest, "<![CDATA[");
    Str closer = is_data ? STR("]]>") : STR(">");
    const char *end = find_text(s->at, s->end, closer);
    s->at = end < s->end ? end + closer.size : end;
    if (is_data) {
        // It has no entities, so each `&` is decoded apart from what follows it.
        for (const char *at = rest.data + STR("<![CDATA[").size, *stop; at < end; at = stop) {
            stop = find_byte(at, end, '&');
            stop += stop < end;
            html_tree_text(tree, str_between(at, stop));
        }
    } else if (!is_doctype(rest) && !STR_STARTS(rest, "</>")) {
        write_comment(tree, rest.data, str_between(rest.data + 1 + (rest.data[1] != '?'), end));
    }
}

static void read_start_tag(HtmlTree *tree, TagScanner *s, const MarkupTag *tag) {
    uint32_t facts = html_tree_open(tree, tag);
    if (facts & HTML_SKIPS_NEWLINE && *s->at == '\n') s->at++;
    if (!(facts & (HTML_RAW_TEXT | HTML_ESCAPED_TEXT))) return;
    const char *start = s->at;
    const char *end_tag = tags_skip_raw_text(s, tag->name);
    if (end_tag) s->at = end_tag;
    html_tree_text(tree, str_between(start, s->at));
}

static void read_markup(HtmlTree *tree, TagScanner *s) {
    char next = s->at[1];
    MarkupTag tag;
    if (is_letter(s->at[1 + (next == '/')])) {
        if (!tags_read(s, &tag)) return;
        if (tag.is_end) {
            html_tree_close(tree, &tag, s->at);
        } else {
            read_start_tag(tree, s, &tag);
        }
    } else if (next == '!' || next == '?' || next == '/') {
        read_declaration(tree, s);
    } else {
        html_tree_text(tree, (Str){s->at++, 1});
    }
}

Selection document_select(Arena *arena, Str file, Str id, bool takes_container, Origins *origins) {
    HtmlTree tree = {
        .arena = arena,
        .id = id,
        .takes_container = takes_container,
        .writer = {.out = buffer_new(arena, file.size), .origins = origins},
    };
    html_tree_start(&tree);
    TagScanner s = {.at = file.data, .end = str_end(file)};
    while (s.at < s.end && tree.result.status == SELECTION_ABSENT) {
        if (*s.at == '<') {
            read_markup(&tree, &s);
        } else {
            Str text = str_between(s.at, find_byte(s.at, s.end, '<'));
            html_tree_text(&tree, text);
            s.at += text.size;
        }
    }
    html_tree_finish(&tree, s.end);
    if (tree.result.status == SELECTION_FOUND)
        tree.result.template = buffer_finish(&tree.writer.out);
    return tree.result;
}
