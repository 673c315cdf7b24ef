#define _DEFAULT_SOURCE
#include "inputs.h"

#include "base/casing.h"
#include "files.h"
#include "paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    Inputs *inputs;
    Arena *arena;
    const Settings *settings;
    Map destinations; // the input that each is for
} Collector;

static bool has_extension(Collector *c, const char *path, const char *list) {
    return word_in(list, lower_case(c->arena, file_extension(path)));
}

static const char *output_extension(const Settings *settings) {
    if (settings->json) return "json";
    if (settings->options.flags & VUECC_TYPESCRIPT) return settings->module ? "mts" : "ts";
    return settings->module ? "mjs" : "js";
}

static bool find_file(Collector *c, const char *path, struct stat *status) {
    return !stat(system_path(c->arena, path), status);
}

static bool are_same_file(Collector *c, const char *a, const char *b) {
    struct stat first, second;
    return find_file(c, a, &first) && find_file(c, b, &second) && first.st_ino == second.st_ino &&
           first.st_dev == second.st_dev;
}

static bool choose_destination(Collector *c, Input *input, const char *relative) {
    Str stem = str_between(relative, file_extension(relative).data);
    Str name = format(c->arena, "%s.%z", stem, output_extension(c->settings));
    const char *path = join_path(c->arena, c->settings->out, name.data);
    MapEntry *entry = map_entry(c->arena, &c->destinations, name);
    Str mistake = NO_STR;
    if (is_stdin_path(input->path)) {
        mistake = STR("--out names its files after the inputs, so it cannot read stdin.");
    } else if (entry->value) {
        const char *other = ((Input *)entry->value)->path;
        mistake =
            format(c->arena, "%z and %z would both be written to %z.", other, input->path, path);
    } else if (!input->was_found && are_same_file(c, input->path, path)) {
        mistake = format(c->arena, "the output for %z would replace it.", input->path);
    }
    if (mistake.data) print_trouble(c->arena, mistake);
    entry->value = input;
    input->destination = path;
    return !mistake.data;
}

// `relative` is the end of `path` that the output keeps.
static bool add_file(Collector *c, const char *path, const char *relative, bool was_found) {
    Input *input = NEW(c->arena, Input);
    input->path = path;
    input->is_sfc = c->settings->sfc || has_extension(c, path, ".vue ");
    input->was_found = was_found;
    list_push(c->arena, &c->inputs->items, input);
    return !c->settings->out || choose_destination(c, input, relative);
}

typedef struct {
    const char *path;
    unsigned char type; // as readdir gives it
} Entry;

static int compare_entries(const void *a, const void *b) {
    return strcmp((*(Entry *const *)a)->path, (*(Entry *const *)b)->path);
}

// Links to folders are not followed, since they can loop.
static bool is_folder(Collector *c, const Entry *entry) {
    if (entry->type != DT_UNKNOWN) return entry->type == DT_DIR;
    struct stat status;
    return !lstat(system_path(c->arena, entry->path), &status) && S_ISDIR(status.st_mode);
}

// Reading a FIFO or a device could wait for ever. A broken link passes, to be reported when read.
static bool is_template_file(Collector *c, const Entry *entry) {
    if (!has_extension(c, entry->path, ".vue .html .htm ")) return false;
    struct stat status;
    return entry->type == DT_REG || !find_file(c, entry->path, &status) || S_ISREG(status.st_mode);
}

// Null at the end, and on failure, which alone sets `errno`.
static const struct dirent *next_entry(DIR *folder) {
    errno = 0;
    return readdir(folder);
}

static bool list_folder(Collector *c, const char *path, List *entries) {
    DIR *folder = opendir(system_path(c->arena, path));
    if (!folder) return print_file_trouble(c->arena, "read", path);
    for (const struct dirent *found; (found = next_entry(folder));) {
        if (*found->d_name == '.' || !strcmp(found->d_name, "node_modules")) continue;
        Entry *entry = NEW(c->arena, Entry);
        entry->path = join_path(c->arena, path, found->d_name);
        entry->type = found->d_type;
        list_push(c->arena, entries, entry);
    }
    bool is_whole = !errno || print_file_trouble(c->arena, "read", path);
    closedir(folder);
    if (entries->count)
        qsort((void *)entries->items, entries->count, sizeof(void *), compare_entries);
    return is_whole;
}

static bool add_folder(Collector *c, const char *path, size_t root_size) {
    List entries = {0};
    bool is_fine = list_folder(c, path, &entries);
    for (uint32_t i = 0; i < entries.count; i++) {
        const Entry *entry = entries.items[i];
        if (is_folder(c, entry)) {
            is_fine &= add_folder(c, entry->path, root_size);
        } else if (is_template_file(c, entry)) {
            is_fine &= add_file(c, entry->path, entry->path + root_size, true);
        }
    }
    return is_fine;
}

static bool add_path(Collector *c, const char *path) {
    if (is_stdin_path(path)) return add_file(c, path, path, false);
    if (!*path) {
        print_trouble(c->arena, STR("a path is empty."));
        return false;
    }
    struct stat status;
    if (!find_file(c, path, &status)) return print_file_trouble(c->arena, "read", path);
    if (!S_ISDIR(status.st_mode)) return add_file(c, path, file_name(path), false);

    c->inputs->is_batch = true;
    uint32_t count = c->inputs->items.count;
    if (!add_folder(c, path, strlen(join_path(c->arena, path, "")))) return false;
    if (c->inputs->items.count > count) return true;
    print_trouble(c->arena, format(c->arena, "%z holds no .vue, .html or .htm file.", path));
    return false;
}

bool inputs_collect(Inputs *inputs, Arena *arena, const Settings *settings) {
    *inputs = (Inputs){.is_batch = settings->paths.count > 1};
    Collector c = {.inputs = inputs, .arena = arena, .settings = settings};
    bool is_fine = true;
    for (uint32_t i = 0; i < settings->paths.count; i++) {
        is_fine &= add_path(&c, settings->paths.items[i]);
    }
    bool prints_code = !settings->out && !settings->json && !settings->check && !settings->explain;
    if (is_fine && settings->module && prints_code && inputs->items.count > 1) {
        print_trouble(arena, STR("several modules cannot share stdout: add --out FOLDER."));
        return false;
    }
    return is_fine;
}
