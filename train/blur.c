/* A move is valued by the difference between the weights of two neighbouring cells, so noise that they do not
 * share is what misleads the beam. On a large board each weight is met seldom, and that noise is large. */
#include "blur.h"

/* `rows` is an array [outer][side][inner] of rows, and is blurred along its middle axis. */
static void blur_axis(float *rows, int outer, int side, int inner, float share) {
    size_t step = (size_t)inner * HALF_HIDDEN;
    for (int line = 0; line < outer * inner; line++) {
        float *row = rows + line / inner * side * step + line % inner * HALF_HIDDEN;
        float before[HALF_HIDDEN] = {0};
        for (int place = 0; place < side; place++, row += step) {
            static const float nothing[HALF_HIDDEN];
            const float *restrict after = place + 1 < side ? row + step : nothing;
            for (int unit = 0; unit < HALF_HIDDEN; unit++) {
                float own = row[unit];
                row[unit] = own + share * (before[unit] + after[unit]);
                before[unit] = own;
            }
        }
    }
}

/* `rows` is an array [outer][cell][inner]. */
static void blur_cells(float *rows, int outer, int side, int inner, float share) {
    blur_axis(rows, outer, side, side * inner, share);
    blur_axis(rows, outer * side, side, inner, share);
}

void blur_gradients(Model *model, float share) {
    int side = model->side, cells = side * side;
    float *by_home_line = model->gradients.feature_rows;
    if (share <= 0)
        return;
    blur_cells(by_home_line, 2, side, side, share);
    blur_axis(by_home_line, 2 * cells, side, 1, share);
    blur_cells(by_home_line + 2 * cells * side * HALF_HIDDEN, 1, side, 9, share);
}
