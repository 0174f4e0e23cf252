#include "shapes.h"

#include <math.h>
#include <stdlib.h>

/* The mirrored half of the network adds the same for the other axis. */
static void shape_displacements(float *values, int side, const double *amounts) {
    for (int down = 1 - side; down < side; down++)
        for (int right = 1 - side; right < side; right++) {
            double along = abs(down), across = abs(right);
            double terms[DISPLACEMENT_SHAPES] = {1,
                                                 along,
                                                 along * along / side,
                                                 pow(along, 3) / side / side,
                                                 along * across / side,
                                                 along == 0,
                                                 along == 1,
                                                 along == 2,
                                                 along * (across == 0) / side,
                                                 along + across == 1};
            *values++ += (float)dot(amounts, terms, DISPLACEMENT_SHAPES);
        }
}

/* From -1 to 1 across the board. */
static double centred(int line, int side) {
    return (2.0 * line + 1) / side - 1;
}

/* What a tile's way to its home row costs, by where it leads. */
static void shape_places(float *values, int side, const double *amounts) {
    for (int cell = 0; cell < side * side; cell++)
        for (int home_row = 0; home_row < side; home_row++) {
            double y = centred(cell / side, side), x = centred(cell % side, side),
                   home = centred(home_row, side);
            double way = fabs(home - y), middle = (home + y) / 2;
            bool at_edge = cell % side == 0 || cell % side == side - 1;
            double terms[PLACE_SHAPES] = {way * x * x,
                                          way * way * x * x,
                                          way * y * y,
                                          way * home * home,
                                          way * y * home,
                                          way * way * y * y,
                                          way * way * home * home,
                                          way * x,
                                          way * middle,
                                          way * way * x,
                                          way * way * middle,
                                          way * at_edge,
                                          way * (fabs(y) > 1 - 2.0 / side),
                                          way * (fabs(home) > 1 - 2.0 / side)};
            *values++ += (float)side / 2 * (float)dot(amounts, terms, PLACE_SHAPES);
        }
}

static void shape_blank(float *values, int side, const double *amounts) {
    for (int cell = 0; cell < side * side; cell++) {
        double y = centred(cell / side, side), x = centred(cell % side, side);
        double terms[BLANK_SHAPES] = {y, y * y, x * x * y * y, pow(y, 8)};
        *values++ += (float)side / 2 * (float)dot(amounts, terms, BLANK_SHAPES);
    }
}

/* By whether a window has the blank, or else a wall, and by how many of its tiles are within a step of home
 * on both axes. */
static int window_kind(int pattern) {
    int near = 0;
    bool blank = false, wall = false;
    for (int place = 0; place < 4; place++, pattern /= CLASSES) {
        int cell_class = pattern % CLASSES, tile = cell_class - FIRST_TILE_CLASS;
        blank |= cell_class == BLANK_CLASS;
        wall |= cell_class == WALL_CLASS;
        near += tile >= 0 && abs(tile / 5 - 2) < 2 && abs(tile % 5 - 2) < 2;
    }
    return (blank ? 5 : wall ? 9 : 0) + near;
}

void apply_shapes(Model *model, const Model *base, const double amounts[SHAPES]) {
    int side = model->side;
    float *values = model->values.feature_values;
    for (int feature = 0; feature < feature_count(side); feature++)
        values[feature] = base->values.feature_values[feature];
    shape_displacements(values + first_displacement_feature(side), side, amounts);
    shape_places(values, side, amounts += DISPLACEMENT_SHAPES);
    shape_blank(values + blank_feature(side, 0), side, amounts += PLACE_SHAPES);
    amounts += BLANK_SHAPES;
    for (int orbit = 0; orbit < WINDOW_ORBITS; orbit++)
        model->orbits[orbit].value =
            base->orbits[orbit].value * (float)(1 + amounts[window_kind(base->orbits[orbit].images[0])]);
    amounts += WINDOW_SHAPES;
    for (int i = 0; i < side * side * HALF_HIDDEN; i++)
        model->values.output_rows[i] = base->values.output_rows[i] * (float)(1 + amounts[i % HALF_HIDDEN]);
    model_round(model);
}
