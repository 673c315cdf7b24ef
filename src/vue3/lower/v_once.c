#include "vue3/lower/lowering.h"

void cache_once(Compiler *c, Item *item) {
    if (LIKELY(!item->is_once) || !item->code) return;
    Cache *cache = new_cache(c, item->code);
    cache->is_once = true;
    item->code = &cache->node;
}
