// The vuecc command: compiles each input in turn, and keeps going after one that fails.
#include "base/platform.h"
#include "files.h"
#include "output.h"
#include "report.h"
#include "runnable.h"

typedef struct {
    char **arguments;
    Arena lasting, per_file;
    void *escape;
    Settings settings;
    Inputs inputs;
    VueccResult *result;
    uint32_t passed, skipped, errors, warnings;
    bool is_stdout_closed;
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
    }
    if (settings->out) {
        if (is_sound && !replace_file(arena, input->destination, buffer_since(&out, 0)))
            return false;
        buffer_truncate(&out, 0);
    }
    if (settings->explain && !settings->json) put_explanation(&out, source, result);
    run->is_stdout_closed = !print_output(arena, buffer_since(&out, 0));
    return !run->is_stdout_closed;
}

static void conclude(Run *run, const Input *input, const Source *source,
                     const VueccResult *result) {
    Buffer report = buffer_new(&run->per_file, 0);
    put_report(&report, source, result, run->settings.color);
    print_message(buffer_since(&report, 0));

    uint32_t errors = count_of(result, VUECC_ERROR);
    run->errors += errors;
    run->warnings += count_of(result, VUECC_TIP);
    bool is_delivered = deliver(run, input, source, result);
    if (errors) raise_status(run, EXIT_TEMPLATE_ERRORS);
    if (!is_delivered) raise_status(run, EXIT_TROUBLE);
    run->passed += is_delivered && !errors;
}

// JSON is for other tools, which may well take TypeScript.
static void check_runnable(Run *run, Source *source) {
    const Settings *settings = &run->settings;
    uint32_t flags = settings->options.flags & (VUECC_PREFIX_IDENTIFIERS | VUECC_TYPESCRIPT);
    if (flags != VUECC_PREFIX_IDENTIFIERS || settings->json || count_of(run->result, VUECC_ERROR)) {
        return;
    }
    Str rest = find_unrunnable(&run->per_file, run->result->code, settings->module);
    if (rest.data) source_reject_code(source, rest, settings->module);
}

static void compile_input(Run *run, const Input *input) {
    const Settings *settings = &run->settings;
    Str contents = read_file(&run->per_file, input->path, VUECC_MAX_TEMPLATE_BYTES);
    if (!contents.data) {
        raise_status(run, EXIT_TROUBLE);
        return;
    }
    Source source = source_open(&run->per_file, settings, input, contents);
    if (source.template.data) {
        run->result = settings->vue == 2 ? vuecc_compile_vue2(source.template, &settings->options)
                                         : vuecc_compile_vue3(source.template, &settings->options);
        if (!run->result) platform_escape(run->escape);
        check_runnable(run, &source);
    }
    if (source.template.data) {
        conclude(run, input, &source, run->result);
    } else if (source.problem.message.data) {
        VueccResult refusal = {.diagnostics = &source.problem, .diagnostic_count = 1};
        conclude(run, input, &source, &refusal);
    } else {
        run->skipped++;
    }
}

static void forget_input(Run *run) {
    vuecc_release(run->result);
    run->result = NULL;
    arena_release(&run->per_file);
    run->per_file = (Arena){.escape = &run->escape};
}

static void put_count(Buffer *out, uint32_t count, const char *noun) {
    emit(out, "%d %z%z", count, noun, count == 1 ? "" : "s");
}

static void print_summary(Run *run) {
    Buffer out = buffer_new(&run->lasting, 0);
    uint32_t total = run->inputs.items.count - run->skipped;
    put(&out, run->settings.check ? STR("Checked ") : STR("Compiled "));
    if (!run->settings.check && run->passed < total) emit(&out, "%d of ", run->passed);
    put_count(&out, total, "template");
    PUT(&out, ": ");
    put_count(&out, run->errors, "error");
    PUT(&out, ", ");
    put_count(&out, run->warnings, "warning");
    if (run->skipped) {
        PUT(&out, ". Skipped ");
        put_count(&out, run->skipped, ".vue file");
        PUT(&out, " with no template inside");
    }
    PUT(&out, ".\n");
    print_message(buffer_since(&out, 0));
}

static void perform(void *argument) {
    Run *run = argument;
    if (!settings_read(&run->settings, &run->lasting, run->arguments, &run->status)) return;
    if (!inputs_collect(&run->inputs, &run->lasting, &run->settings)) {
        run->status = EXIT_TROUBLE;
        return;
    }
    for (uint32_t i = 0; i < run->inputs.items.count && !run->is_stdout_closed; i++) {
        compile_input(run, run->inputs.items.items[i]);
        forget_input(run);
    }
    if (run->inputs.is_batch && !run->is_stdout_closed) print_summary(run);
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
