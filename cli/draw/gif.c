/* Each frame holds only the area that its move changes. */
#include <gif_lib.h>
#include <math.h>
#include <stdlib.h>

#include "draw/canvas.h"
#include "draw/picture.h"

/* Delays are in hundredths of a second, and viewers slow down any below 2. Pushes on a board of more than
 * MOST_SMOOTH_CELLS get one frame each, since every frame covers most of the picture. */
enum { SHORTEST_DELAY = 2, LONGEST_DELAY = 65535, TRAVEL_FRAMES = 4, MOST_SMOOTH_CELLS = 400 };

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    return (int)fwrite(bytes, 1, count, gif->UserData);
}

static bool write_header(GifFileType *gif, const Canvas *canvas, bool loops) {
    GifColorType colours[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint32_t colour = palette_colour(i);
        colours[i] = (GifColorType){colour >> 16, colour >> 8 & 0xff, colour & 0xff};
    }
    EGifSetGifVersion(gif, true);
    ColorMapObject palette = {.ColorCount = PALETTE_SIZE, .BitsPerPixel = 8, .Colors = colours};
    if (!EGifPutScreenDesc(gif, canvas->width, canvas->height, 8, 0, &palette))
        return false;
    return !loops || (EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
                      EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
                      EGifPutExtensionBlock(gif, 3, "\1\0\0") && EGifPutExtensionTrailer(gif));
}

static bool write_frame(GifFileType *gif, Canvas *canvas, Area area, double seconds) {
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime =
                                        (int)fmin(fmax(round(100 * seconds), SHORTEST_DELAY), LONGEST_DELAY),
                                    .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    int width = area.right - area.left;
    bool written = EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, extension),
                                    extension) &&
                   EGifPutImageDesc(gif, area.left, area.top, width, area.bottom - area.top, false, NULL);
    for (int y = area.top; written && y < area.bottom; y++)
        written = EGifPutLine(gif, canvas->pixels + (size_t)y * canvas->width + area.left, width);
    return written && !was_interrupted(NULL);
}

static bool write_move(GifFileType *gif, Canvas *canvas, const Position *position, bool last) {
    double delay = position->options->delay, frame_seconds = delay * TRAVEL_SHARE / TRAVEL_FRAMES;
    bool smooth = 100 * frame_seconds >= SHORTEST_DELAY &&
                  (!position_merges(position) || position_cells(position) <= MOST_SMOOTH_CELLS);
    int frames = smooth ? TRAVEL_FRAMES : 0;
    Area area = canvas_moved_area(canvas, position);
    for (int frame = 1; frame <= frames; frame++) {
        canvas_paint(canvas, position, area, frame / (frames + 1.0));
        if (!write_frame(gif, canvas, area, frame_seconds))
            return false;
    }
    canvas_paint(canvas, position, area, 1);
    return write_frame(gif, canvas, area, delay - frames * frame_seconds + (last ? REST_SECONDS : 0));
}

bool write_gif(FILE *out, Position *position, const char *moves) {
    int error;
    if (!canvas_shows_names(position->entry))
        complain("note: a GIF shows up to %d ASCII characters a tile, and a number for a name with others; "
                 "an SVG shows every name",
                 LONGEST_TEXT);
    Canvas *canvas = canvas_new(position);
    GifFileType *gif = canvas ? EGifOpen(out, write_bytes, &error) : NULL;
    bool written = gif != NULL;
    if (gif) {
        Area whole = {0, 0, canvas->width, canvas->height};
        canvas_paint(canvas, position, whole, 1);
        written = write_header(gif, canvas, *moves) && write_frame(gif, canvas, whole, REST_SECONDS);
        while (written && *moves) {
            moves += position_step(position, moves);
            written = write_move(gif, canvas, position, !*moves);
        }
        written = EGifCloseFile(gif, &error) && written;
    }
    free(canvas);
    return written;
}
