// The vuecc command: compiles each input in turn, and keeps going after one that fails.
#include "base/platform.h"
#include "encoding.h"
#include "files.h"
#include "inline_script.h"
#include "map_output.h"
#include "output.h"
#include "places.h"
#include "report.h"
#include "runnable.h"
#include "stack_limit.h"
#include "summary.h"

typedef struct {
    char **arguments;
    Arena lasting, per_file;
    void *escape;
    Settings settings;
    Inputs inputs;
    VueccResult *result;
    Tally tally;
    PrintOutcome printing;
    int status;
} Run;

static void raise_status(Run *run, int status) {
    if (status > run->status) run->status = status;
}

static uint32_t count_of(const VueccResult *result, VueccSeverity severity) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < result->diagnostic_count; i++) {
        count += result->diagnostics[i].severity == severity;
    }
    return count;
}

// The finished form of the code or the JSON that is in `out`.
static Str finished(const Settings *settings, const Buffer *out) {
    Str text = buffer_since(out, 0);
    // A file's name and a flag's value can be any bytes.
    if (settings->json) text = well_formed(out->arena, text);
    return keeps_official_bytes(settings) ? text : escape_script_hazards(out->arena, text);
}

static void print(Run *run, Str text) {
    if (run->printing == PRINTED) run->printing = print_output(&run->per_file, text);
}

// Returns false if the output could not be written.
static bool deliver(Run *run, const Input *input, const Source *source, const VueccResult *result) {
    const Settings *settings = &run->settings;
    Arena *arena = &run->per_file;
    bool is_sound = !count_of(result, VUECC_ERROR);
    bool is_named = run->inputs.is_batch && !settings->out;
    Buffer out = buffer_new(arena, result->code.size + 256);

    if (settings->json) {
        VueccResult shown = *result;
        if (settings->check) shown.code = NO_STR, shown.static_render_fn_count = 0;
        put_json(&out, settings, source, &shown, is_named);
    } else if (is_sound && (settings->out || (!settings->check && !settings->explain))) {
        if (is_named) {
            PUT(&out, "// ");
            put_printable(&out, source->name);
            put_char(&out, '\n');
        }
        put_code(&out, settings, result);
        if (result->build) put_map_comment(&out, source, result->build);
    }
    if (!settings->out) {
        print(run, finished(settings, &out));
    } else if (is_sound && !replace_file(arena, input->destination, finished(settings, &out))) {
        return false;
    }
    if (settings->explain && !settings->json) {
        buffer_truncate(&out, 0);
        put_explanation(&out, source, result);
        print(run, buffer_since(&out, 0));
    }
    return run->printing != PRINT_FAILED;
}

static void conclude(Run *run, const Input *input, const Source *source,
                     const VueccResult *result) {
    Buffer report = buffer_new(&run->per_file, 0);
    put_report(&report, source, result, run->settings.color);
    print_message(buffer_since(&report, 0));

    uint32_t errors = count_of(result, VUECC_ERROR);
    run->tally.errors += errors;
    run->tally.warnings += count_of(result, VUECC_TIP);
    bool is_delivered = deliver(run, input, source, result);
    if (errors) raise_status(run, EXIT_TEMPLATE_ERRORS);
    if (!is_delivered) raise_status(run, EXIT_TROUBLE);
    run->tally.compiled++;
    run->tally.passed += is_delivered && !errors;
}

static void compile_input(Run *run, const Input *input) {
    const Settings *settings = &run->settings;
    Str contents = read_file(&run->per_file, input->path, VUECC_MAX_TEMPLATE_BYTES);
    if (!contents.data) {
        raise_status(run, EXIT_TROUBLE);
        return;
    }
    Source source = source_open(&run->per_file, settings, input, contents);
    if (source.skip) {
        run->tally.skipped[source.skip]++;
        return;
    }
    VueccResult result = {0};
    if (source.template.data && check_stack_limit(&source, settings)) {
        VueccOptions options = settings->options;
        if (settings->vue == 3 && options.flags & VUECC_SOURCE_MAP)
            options.text_before = str_between(source.text.data, source.template.data);
        run->result = settings->vue == 2 ? vuecc_compile_vue2(source.template, &options)
                                         : vuecc_compile_vue3(source.template, &options);
        if (!run->result) platform_escape(run->escape);
        result = *run->result;
        if (!count_of(&result, VUECC_ERROR)) check_runnable(&source, settings, &result);
    }
    result = placed_in_file(&source, result);
    conclude(run, input, &source, &result);
}

static void forget_input(Run *run) {
    vuecc_release(run->result);
    run->result = NULL;
    arena_release(&run->per_file);
    run->per_file = (Arena){.escape = &run->escape};
}

// Files and a verdict are still wanted when nobody reads stdout any more.
static bool has_more_to_do(const Run *run) {
    if (run->printing == READER_LEFT) return run->settings.out || run->settings.check;
    return run->printing == PRINTED;
}

static void perform(void *argument) {
    Run *run = argument;
    if (!settings_read(&run->settings, &run->lasting, run->arguments, &run->status)) return;
    if (!inputs_collect(&run->inputs, &run->lasting, &run->settings)) {
        run->status = EXIT_TROUBLE;
        return;
    }
    for (uint32_t i = 0; i < run->inputs.items.count && has_more_to_do(run); i++) {
        compile_input(run, run->inputs.items.items[i]);
        forget_input(run);
    }
    if (run->inputs.is_batch && run->printing == PRINTED) {
        print_message(summary_of(&run->lasting, &run->settings, &run->tally));
    }
    // An id that no file has is a mistake, not a folder with nothing to do.
    if (run->tally.skipped[SKIP_NO_MATCH] && !run->tally.compiled) {
        raise_status(run, EXIT_TEMPLATE_ERRORS);
    }
}

int main(int count, char **arguments) {
    Run run = {.arguments = arguments + (count > 0)};
    run.lasting.escape = run.per_file.escape = &run.escape;
    if (!platform_guard(&run.escape, perform, &run)) {
        print_message(STR("vuecc: out of memory\n"));
        run.status = EXIT_TROUBLE;
    }
    forget_input(&run);
    arena_release(&run.lasting);
    return run.status;
}
