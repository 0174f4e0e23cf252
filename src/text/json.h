/* An object in JSON, or as Python and JavaScript write one, parsed by jsmn. */
#ifndef TEXT_JSON_H
#define TEXT_JSON_H

#include "text/decode.h"

typedef struct {
    char *key, *value, *end; /* the value with its quotes or brackets */
    size_t key_length;
} Member;

/* Calls `each` on the members of the object that opens at `offset`. Returns the object's length, or 0 if it
 * is malformed or longer than the source's line limit. */
size_t visit_members(Source *source, size_t offset, void (*each)(const Member *, void *), void *context);

#endif
