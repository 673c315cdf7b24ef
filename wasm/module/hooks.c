// What JavaScript calls while it runs a hook. Only Vue 2's full module has these.
#include "vue2/hooks.h"
#include "host.h"

EXPORT("read") const VueccText *read_export(VueccHookCall *call, uint32_t node, uint32_t what) {
    return read_from_node(call, node, what);
}

EXPORT("reserve") char *reserve_export(VueccHookCall *call, uint32_t size) {
    return reserve_reply(call, size);
}
