// Diagnostics as people read them.
#ifndef VUECC_COMMAND_REPORT_H
#define VUECC_COMMAND_REPORT_H

#include "base/buffer.h"
#include "source.h"

// Where to send the reader: a diagnostic with no place of its own points at the template's start.
VueccPosition place_to_show(const Source *source, const VueccDiagnostic *diagnostic);

// Errors and warnings, each with a code frame.
void put_report(Buffer *out, const Source *source, const VueccResult *result, bool color);

// A line for each of the hoister's notes.
void put_explanation(Buffer *out, const Source *source, const VueccResult *result);

#endif
