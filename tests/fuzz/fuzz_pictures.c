/* A damaged picture gives a clean error or a whole board. The first byte chooses the file and what is asked
 * of it. TILESOLVE_PICTURES names the folder of the two files. */
#include "fuzzing.h"
#include "tilesolve_vision.h"

/* Larger ones are only slow. */
enum { MOST_SIDE_BYTE = 2, SIGNATURE = 3 };

static void check_reading(const tilesolve_reading *reading) {
    if (reading->goal.rows)
        REQUIRE(!tilesolve_problem_check(&reading->problem, NULL));
    else
        REQUIRE(!tilesolve_merge_check_board(&reading->board, NULL));
}

/* The height and width of a JPEG follow its frame's marker. */
static void keep_small(Contents *file) {
    for (size_t at = 0; at + 8 < file->size; at++)
        if (file->bytes[at] == 0xFF && (file->bytes[at + 1] & 0xFC) == 0xC0) {
            file->bytes[at + 5] %= MOST_SIDE_BYTE;
            file->bytes[at + 7] %= MOST_SIDE_BYTE;
        }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Contents file;
    char path[4096];
    if (!size)
        return 0;
    snprintf(path, sizeof path, "%s/board.%s", getenv("TILESOLVE_PICTURES"), data[0] & 3 ? "jpg" : "png");
    load_file(&file, path);
    damage(&file, SIGNATURE, data + 1, size - 1);
    if (data[0] & 3)
        keep_small(&file);
    tilesolve_picture *picture;
    const tilesolve_reading *reading = NULL;
    tilesolve_error error;
    if (!tilesolve_picture_decode(file.bytes, file.size, &picture, &error)) {
        int side = data[0] & 16 ? 3 : 0;
        tilesolve_picture_request request = {(data[0] & 12) == 4, side, side, data[0] & 8 ? picture : NULL,
                                             data[0] & 32 ? (double[]){-9, 50, 190, 40, 400, 200, 40, 200}
                                                          : NULL};
        tilesolve_read_picture(picture, &request, &reading, &error);
    }
    if (reading)
        check_reading(reading);
    else
        require_clean_message(&error);
    tilesolve_picture_free(picture);
    return 0;
}
