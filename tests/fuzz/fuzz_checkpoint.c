/* A damaged checkpoint is refused. One whose checksum has been mended may lie about the search, but must not
 * crash it or get wrong moves out of it. It works in the current directory. */
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "fuzzing.h"

#define PATH "checkpoint"

/* The file is a line of text, then a version and a checksum in seven-bit groups, then what the checksum
 * covers. */
#define HEAD "tilesolve checkpoint\n\1"

enum { POLLS_TO_GET_GOING = 3000, POLLS_A_RUN = 10 };

static const tilesolve_board board = {
    4, 4, (const uint32_t[]){15, 14, 1, 6, 9, 11, 4, 12, 0, 10, 7, 3, 13, 8, 5, 2}};

static bool runs_out(void *context) {
    return --*(int *)context < 0;
}

static tilesolve_code resume(int polls, bool sealed) {
    const tilesolve_result *result;
    tilesolve_error error;
    tilesolve_solver *solver = tilesolve_new();
    REQUIRE(solver && !tilesolve_set_checkpoint(solver, PATH, NULL));
    tilesolve_set_optimal(solver, true);
    tilesolve_set_memory(solver, 1 << 20);
    tilesolve_set_stop(solver, runs_out, &polls);
    tilesolve_code code = tilesolve_solve(solver, &board, NULL, &result, &error);
    if (code) {
        require_clean_message(&error);
    } else {
        REQUIRE(!tilesolve_verify(&board, NULL, result->moves, NULL));
        REQUIRE(sealed || result->lower_bound <= 52);
    }
    tilesolve_free(solver);
    return code;
}

static size_t body_start(const Contents *file) {
    size_t start = strlen(HEAD);
    while (file->bytes[start++] & 0x80)
        continue;
    return start;
}

static void seal(Contents *file, size_t body) {
    uint8_t groups[10];
    size_t count = 0, size = file->size - body;
    for (uint64_t sum = XXH3_64bits(file->bytes + body, size); !count || sum; sum >>= 7)
        groups[count++] = (uint8_t)(sum & 0x7f) | (sum > 0x7f ? 0x80 : 0);
    memmove(file->bytes + strlen(HEAD) + count, file->bytes + body, size);
    memcpy(file->bytes + strlen(HEAD), groups, count);
    file->size = strlen(HEAD) + count + size;
}

static void make_sound_checkpoint(Contents *sound, Contents *scratch) {

    remove(PATH);
    resume(POLLS_TO_GET_GOING, false);
    load_file(sound, PATH);
    /* If the format changes, this target must follow it. */
    *scratch = *sound;
    seal(scratch, body_start(sound));
    REQUIRE(memcmp(sound->bytes, HEAD, strlen(HEAD)) == 0 && memcmp(scratch, sound, sizeof *sound) == 0);
    /* A run must be long enough to reach the loader. */
    scratch->size--;
    save_file(scratch, PATH);
    REQUIRE(resume(POLLS_A_RUN, false) == TILESOLVE_IO_ERROR);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {

    static Contents sound, damaged;
    if (!sound.size)
        make_sound_checkpoint(&sound, &damaged);
    if (!size)
        return 0;
    bool sealed = data[0] % 4;
    damaged.size = sound.size;
    memcpy(damaged.bytes, sound.bytes, sound.size);
    damage(&damaged, sealed ? body_start(&sound) : 0, data + 1, size - 1);
    if (sealed)
        seal(&damaged, body_start(&sound));
    save_file(&damaged, PATH);
    resume(POLLS_A_RUN, sealed);
    return 0;
}
