/* Cuts strips out of cells for train.py, exactly as the library does. A cell on standard input is its width,
 * its height and whether to go by brightness, as native ints, and then its pixels. The answer is a count, and
 * that many Strips. */
#include <stdio.h>

#include "vision/labels/strips.h"

static bool answer_cell(const int header[3]) {
    Image cell = image_new(header[0], header[1]);
    CellLabels found = {0};
    bool whole = cell.pixels && fread(cell.pixels, (size_t)cell.width * CHANNELS, cell.height, stdin) &&
                 find_cell_labels(&cell, header[2], &found) &&
                 fwrite(&found.count, sizeof found.count, 1, stdout);
    for (int nth = 0; whole && nth < found.count; nth++) {
        Strip strip;
        cut_strip(&found, nth, &strip);
        whole = fwrite(&strip, sizeof strip, 1, stdout);
    }
    free(found.plane.values);
    free(cell.pixels);
    return whole && fflush(stdout) == 0;
}

int main(void) {
    for (int header[3]; fread(header, sizeof header, 1, stdin);)
        if (!answer_cell(header))
            return 1;
    return 0;
}
