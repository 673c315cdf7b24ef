// JavaScript holds a mirror of the tree in the official AST's shape. ast.c writes it, edits.c reads
// back what hooks have changed, and hooks.c says when.
#ifndef VUECC_VUE2_MIRROR_H
#define VUECC_VUE2_MIRROR_H

#include "vue2/vue2.h"

// An element's official fields, in their usual order. A TEXT or a CODE is a member of Dynamics that
// is absent when null, a FLAG a bit of Element that is absent when false, and an OTHER has code of
// its own.
#define ELEMENT_FIELDS(TEXT, CODE, FLAG, OTHER)                                                    \
    OTHER(tag)                                                                                     \
    OTHER(attrsList)                                                                               \
    OTHER(attrsMap)                                                                                \
    OTHER(rawAttrsMap)                                                                             \
    OTHER(parent)                                                                                  \
    OTHER(children)                                                                                \
    OTHER(ns)                                                                                      \
    OTHER(start)                                                                                   \
    OTHER(end)                                                                                     \
    FLAG(forbidden, is_forbidden)                                                                  \
    TEXT(for, for_source)                                                                          \
    TEXT(alias, alias)                                                                             \
    TEXT(iterator1, iterator1)                                                                     \
    TEXT(iterator2, iterator2)                                                                     \
    CODE(if, if_test)                                                                              \
    OTHER(ifConditions)                                                                            \
    FLAG(else, is_else)                                                                            \
    CODE(elseif, else_if_test)                                                                     \
    FLAG(once, is_once)                                                                            \
    OTHER(scopedSlots)                                                                             \
    CODE(key, key)                                                                                 \
    FLAG(plain, is_plain)                                                                          \
    CODE(ref, ref)                                                                                 \
    FLAG(refInFor, is_ref_in_for)                                                                  \
    OTHER(slotScope)                                                                               \
    CODE(slotTarget, slot_target)                                                                  \
    FLAG(slotTargetDynamic, has_dynamic_slot_target)                                               \
    CODE(slotName, slot_name)                                                                      \
    CODE(component, component)                                                                     \
    FLAG(inlineTemplate, is_inline_template)                                                       \
    OTHER(staticClass)                                                                             \
    CODE(classBinding, class_binding)                                                              \
    OTHER(staticStyle)                                                                             \
    CODE(styleBinding, style_binding)                                                              \
    FLAG(hasBindings, has_bindings)                                                                \
    OTHER(attrs)                                                                                   \
    OTHER(dynamicAttrs)                                                                            \
    OTHER(directives)                                                                              \
    OTHER(props)                                                                                   \
    OTHER(events)                                                                                  \
    OTHER(nativeEvents)                                                                            \
    OTHER(processed)                                                                               \
    FLAG(static, node.is_static)                                                                   \
    FLAG(staticInFor, is_static_in_for)                                                            \
    FLAG(staticRoot, is_static_root)                                                               \
    FLAG(pre, is_pre)                                                                              \
    FLAG(staticProcessed, is_static_done)                                                          \
    FLAG(onceProcessed, is_once_done)                                                              \
    FLAG(forProcessed, is_for_done)                                                                \
    FLAG(ifProcessed, is_if_done)                                                                  \
    OTHER(model)                                                                                   \
    OTHER(wrapData)                                                                                \
    OTHER(wrapListeners)

#define MEMBER_ID(name, member) FIELD_##name,
#define OTHER_ID(name) FIELD_##name,
typedef enum { ELEMENT_FIELDS(MEMBER_ID, MEMBER_ID, MEMBER_ID, OTHER_ID) FIELD_COUNT } Field;

typedef uint64_t Fields;
#define ONLY(name) ((Fields)1 << FIELD_##name)
#define ALL_FIELDS (((Fields)1 << FIELD_COUNT) - 1)

// A node that JavaScript has.
typedef struct {
    Node *node;
    uint32_t id;
    bool is_listed; // among the children of another that it has
    bool is_from_hook;
    bool has_text;           // JavaScript has all of this text node that cannot change
    Str *sent;               // with hooks: each field's JSON as JavaScript last saw it
    const Element *original; // if it was renamed
} Shown;

struct Mirror {
    VueccHookCall call; // first, so that a call leads back to its mirror
    Str record;
    const char *reply;
    Compiler *compiler;
    Buffer out;
    Map by_address;  // of Shown, in the order of their ids
    Locator locator; // made when it is first needed
    bool has_ranges, was_edited;
};

extern const char *const field_names[FIELD_COUNT];

// ast.c
Mirror *mirror_new(Compiler *c);
uint32_t units_before(Mirror *m, uint32_t byte); // of UTF-16, in the source
uint32_t trimmed_units(Mirror *m);               // from the source's start
Shown *find_shown(const Mirror *m, const Node *node);
Shown *show(Mirror *m, Node *node); // adds it if it is new
// Writes the record that read_from_node gives. Other nodes in it appear as { id, type }.
void put_changes(Mirror *m, Shown *shown, uint32_t what);
// Notes that JavaScript has the element as it now stands.
void note_as_sent(Mirror *m, Element *element);

// edits.c. A reply is made of numbers, written `12:`, and texts, written as their UTF-16 length and
// then themselves; `-` is an absent one.
typedef struct {
    Mirror *mirror;
    const char *at;
} Reply;

uint32_t read_number(Reply *reply); // NOWHERE if absent
Str read_text(Reply *reply);
Directive *read_edited_directive(Reply *reply);
uint32_t add_new_node(Mirror *m, bool is_element); // gives its id
// Reads up to the hook's answer.
void apply_edits(Reply *reply, Hook hook);

#endif
