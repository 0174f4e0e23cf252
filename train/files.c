#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(const char *path, const char *cause) {
    fprintf(stderr, "%s: %s\n", path, cause);
    exit(2);
}

void load_model(Model *model, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        give_up(path, strerror(errno));
    size_t room = weights_file_size(LARGEST_NETWORK) + 1;
    char *bytes = allocate(room, 1);
    size_t size = fread(bytes, 1, room, file);
    fclose(file);
    tilesolve_error error;
    int side;
    if (weights_check_file(bytes, size, &side, &error))
        give_up(path, error.message);
    Weights weights = weights_in_file(bytes);
    model_adopt(model, &weights);
    free(bytes);
}

void save_model(const Model *model, const char *path) {
    size_t size = weights_file_size(model->side), name_size = strlen(path) + sizeof ".part";
    char *bytes = allocate(size, 1), *temporary = allocate(name_size, 1);
    weights_write_file(&model->weights, bytes);
    snprintf(temporary, name_size, "%s.part", path);
    FILE *file = fopen(temporary, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0 || rename(temporary, path) != 0)
        give_up(path, strerror(errno));
    free(bytes);
    free(temporary);
}
