/* The public calls. */
#include <math.h>

#include "base/error.h"
#include "base/numbers.h"
#include "vision/image/decode.h"
#include "vision/search.h"

struct tilesolve_picture {
    Pyramid pyramid;
    Reading found;
    uint32_t goal[MOST_CELLS], alike_board[MOST_CELLS], alike_goal[MOST_CELLS];
    tilesolve_reading reading;
};

/* Takes over the image. */
static tilesolve_code picture_of(Image image, tilesolve_picture **picture, tilesolve_error *error) {
    *picture = calloc(1, sizeof **picture);
    if (*picture && pyramid_build(&(*picture)->pyramid, image))
        return TILESOLVE_OK;
    if (!*picture)
        free(image.pixels);
    tilesolve_picture_free(*picture);
    *picture = NULL;
    return fail_no_memory(error);
}

tilesolve_code tilesolve_picture_decode(const void *bytes, size_t size, tilesolve_picture **picture,
                                        tilesolve_error *error) {
    Image image;
    *picture = NULL;
    tilesolve_code code = decode_image(bytes, size, &image, error);
    return code ? code : picture_of(image, picture, error);
}

tilesolve_code tilesolve_picture_from_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                             tilesolve_picture **picture, tilesolve_error *error) {
    Image image;
    *picture = NULL;
    tilesolve_code code = image_from_pixels(pixels, width, height, &image, error);
    return code ? code : picture_of(image, picture, error);
}

void tilesolve_picture_free(tilesolve_picture *picture) {
    if (picture)
        pyramid_free(&picture->pyramid);
    free(picture);
}

/* False unless the corners go clockwise round a convex shape. */
static bool outline_of(const double *corners, Homography *outline) {
    Point points[4];
    for (int i = 0; i < 4; i++)
        points[i] = (Point){corners[2 * i], corners[2 * i + 1]};
    for (int i = 0; i < 4; i++) {
        Point a = points[i], b = points[(i + 1) % 4], c = points[(i + 2) % 4];
        if (!(fabs(a.x) + fabs(a.y) < TILESOLVE_MAX_PIXELS &&
              (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 16))
            return false;
    }
    return fit_homography((Point[]){{0, 0}, {1, 0}, {1, 1}, {0, 1}}, points, 4, outline);
}

static tilesolve_code check_request(const tilesolve_picture_request *request, Homography *outline,
                                    tilesolve_error *error) {
    int rows = request->rows, cols = request->cols;
    if ((rows || cols) && (MIN(rows, cols) < 2 || MAX(rows, cols) > MOST_SIDE))
        return fail_with(error, MAX(rows, cols) > MOST_SIDE ? TILESOLVE_TOO_LARGE : TILESOLVE_BAD_INPUT,
                         "a board in a picture has 2 to %d rows and columns, not %dx%d", MOST_SIDE, rows,
                         cols);
    if (request->reference && request->game == TILESOLVE_GAME_MERGE)
        return fail_with(error, TILESOLVE_BAD_INPUT, "a merge board has no reference picture");
    if (request->corners && !outline_of(request->corners, outline))
        return fail_with(error, TILESOLVE_BAD_INPUT,
                         "the corners must go clockwise round the board, from its top left");
    return TILESOLVE_OK;
}

static tilesolve_code fail_to_find(const tilesolve_picture_request *request, tilesolve_error *error) {
    const char *sought = request->reference ? "no board was found whose tiles are cut from the reference"
                         : request->game == TILESOLVE_GAME_MERGE
                             ? "no merge board was found in the picture"
                             : "no board of numbered tiles was found in the picture";
    return fail_with(error, TILESOLVE_BAD_INPUT, "%s%s", sought, request->rows ? ", at the size given" : "");
}

static uint32_t least_alike(const Reading *found, uint32_t tile) {
    return found->first_alike[tile] ? found->first_alike[tile] : tile;
}

static void describe(tilesolve_picture *picture, tilesolve_game game) {
    const Reading *found = &picture->found;
    tilesolve_reading *reading = &picture->reading;
    int rows = found->grid.rows, cols = found->grid.cols;
    *reading = (tilesolve_reading){.board = {rows, cols, found->cells}, .doubtful = found->doubtful};
    reading->problem.board = reading->board;
    for (int nth = 0; nth < 4; nth++) {
        reading->corners[2 * nth] = grid_corner(&found->grid, nth).x;
        reading->corners[2 * nth + 1] = grid_corner(&found->grid, nth).y;
    }
    if (game == TILESOLVE_GAME_MERGE)
        return;
    for (int cell = 0; cell < rows * cols; cell++) {
        picture->goal[cell] = cell == found->missing ? 0 : (uint32_t)cell + 1;
        picture->alike_goal[cell] = least_alike(found, picture->goal[cell]);
        picture->alike_board[cell] = least_alike(found, found->cells[cell]);
    }
    reading->goal = (tilesolve_board){rows, cols, picture->goal};
    reading->problem.board.cells = picture->alike_board;
    reading->problem.goal = (tilesolve_board){rows, cols, picture->alike_goal};
}

tilesolve_code tilesolve_read_picture(tilesolve_picture *picture, const tilesolve_picture_request *request,
                                      const tilesolve_reading **reading, tilesolve_error *error) {
    Homography outline;
    *reading = NULL;
    tilesolve_code code = check_request(request, &outline, error);
    if (code)
        return code;
    Query query = {&picture->pyramid, request->reference ? &request->reference->pyramid : NULL,
                   request->game,     request->rows,
                   request->cols,     request->corners ? &outline : NULL};
    if (!search_picture(&query, &picture->found))
        return fail_no_memory(error);
    if (!(picture->found.merit > 0))
        return fail_to_find(request, error);
    describe(picture, request->game);
    *reading = &picture->reading;
    return TILESOLVE_OK;
}
