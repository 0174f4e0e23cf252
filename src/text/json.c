#include "text/json.h"

#include <stdlib.h>

#define JSMN_STATIC
#define JSMN_PARENT_LINKS
#include <jsmn.h>

/* Brings in lines up to the closing brace, and makes Python's quotes JSON's. */
static size_t gather(Source *source, size_t offset) {
    char quote = '\0', *at;
    size_t length = 0;
    for (int depth = 0; length < source->line_limit && (at = source_peek(source, offset + length, false));) {
        length += 1 + (quote && *at == '\\' && at[1] != '\n');
        if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = quote ? '\0' : *at;
            *at = '"';
        }
        quote = *at == '\n' ? '\0' : quote;
        depth += quote ? 0 : (*at == '{') - (*at == '}');
        if (!depth)
            return length;
    }
    return 0;
}

size_t visit_members(Source *source, size_t offset, void (*each)(const Member *, void *), void *context) {
    size_t length = gather(source, offset);
    char *text = source_peek(source, offset, false);
    jsmn_parser parser;
    jsmn_init(&parser);
    int count = length ? jsmn_parse(&parser, text, length, NULL, 0) : 0;
    jsmntok_t *tokens = count > 0 ? calloc(count, sizeof *tokens) : NULL;
    jsmn_init(&parser);
    count = tokens ? jsmn_parse(&parser, text, length, tokens, count) : 0;
    for (const jsmntok_t *key = tokens; count > 0 && key + 1 < tokens + count; key++) {
        if (key->parent || key->size != 1 || key->type < JSMN_STRING)
            continue;
        int quoted = key[1].type == JSMN_STRING;
        each(&(Member){text + key->start, text + key[1].start - quoted, text + key[1].end + quoted,
                       key->end - key->start},
             context);
    }
    free(tokens);
    return count > 0 ? length : 0;
}
