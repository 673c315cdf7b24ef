// URLs in attributes, read as Node's `url.parse` reads them, since Vue's build tools go by that.
#ifndef VUECC_MARKUP_URL_H
#define VUECC_MARKUP_URL_H

#include "base/buffer.h"

// A part that is absent is empty. Characters that a URL cannot hold are escaped.
typedef struct {
    Str origin; // the scheme, `//` and the host, if there is a host
    Str path;   // with its query
    Str hash;
} Url;

// False if it has a host that is more than ASCII names and a port, or is a script.
bool url_parse(Arena *arena, Str text, Url *url);

// All before the first `?` or `#`.
Str url_without_query(Str text);

// `relative` under `folder`, with its `.` and `..` resolved and its query and hash kept.
Str url_join(Arena *arena, Str origin, Str folder, Str relative);

// As decodeURIComponent; or `text` itself if that would fail.
Str url_decode(Arena *arena, Str text);

#endif
