// The compiled template as function source, as an ES module, or as JSON.
#ifndef VUECC_COMMAND_OUTPUT_H
#define VUECC_COMMAND_OUTPUT_H

#include "base/buffer.h"
#include "source.h"

// The result must have code.
void put_code(Buffer *out, const Settings *settings, const VueccResult *result);

// One line. With `is_named`, it has a "file".
void put_json(Buffer *out, const Settings *settings, const Source *source,
              const VueccResult *result, bool is_named);

#endif
