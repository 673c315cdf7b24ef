// Diagnostics as people read them. They must have been placed in the file.
#ifndef VUECC_COMMAND_REPORT_H
#define VUECC_COMMAND_REPORT_H

#include "base/buffer.h"
#include "source.h"

// Errors and warnings, each with a code frame.
void put_report(Buffer *out, const Source *source, const VueccResult *result, bool color);

// A line for each of the hoister's notes.
void put_explanation(Buffer *out, const Source *source, const VueccResult *result);

#endif
