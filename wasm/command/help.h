#ifndef VUECC_COMMAND_HELP_H
#define VUECC_COMMAND_HELP_H

extern const char help_text[];

#endif
