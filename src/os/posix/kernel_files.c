#include "os/posix/kernel_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/path.h"

static uint64_t number_in_text(char *text, int index, uint64_t otherwise) {
    uint64_t number = otherwise;
    for (int i = 0; i <= index; i++) {
        text += strspn(text, " \t");
        if (*text < '0' || *text > '9')
            return otherwise;
        number = strtoull(text, &text, 10);
    }
    return number;
}

uint64_t number_in_file(const char *directory, const char *name, const char *key, int index,
                        uint64_t otherwise) {
    char text[PATH_BYTES];
    FILE *file =
        snprintf(text, sizeof text, "%s/%s", directory, name) < PATH_BYTES ? fopen(text, "re") : NULL;
    if (!file)
        return otherwise;
    uint64_t number = otherwise;
    while (fgets(text, sizeof text, file))
        if (strncmp(text, key, strlen(key)) == 0) {
            number = number_in_text(text + strlen(key), index, otherwise);
            break;
        }
    fclose(file);
    return number;
}
