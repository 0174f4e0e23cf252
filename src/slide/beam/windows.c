#include "slide/beam/windows.h"

#include <stdbool.h>

enum { FLIP_ROWS = 1, FLIP_COLS = 2, TRANSPOSE = 4 };

/* What each class in each place adds to each image of a pattern. Image 0 is the pattern itself. */
typedef struct {
    int32_t terms[4][CLASSES][SYMMETRIES];
} WindowSymmetries;

static int class_image(int cell_class, int symmetry) {
    if (cell_class < FIRST_TILE_CLASS)
        return cell_class;
    int down = (cell_class - FIRST_TILE_CLASS) / 5 - 2, right = (cell_class - FIRST_TILE_CLASS) % 5 - 2;
    down = symmetry & FLIP_ROWS ? -down : down;
    right = symmetry & FLIP_COLS ? -right : right;
    return symmetry & TRANSPOSE ? displacement_class(right, down) : displacement_class(down, right);
}

static int place_image(int place, int symmetry) {
    int row = place / 2 ^ !!(symmetry & FLIP_ROWS), col = place % 2 ^ !!(symmetry & FLIP_COLS);
    return symmetry & TRANSPOSE ? col * 2 + row : row * 2 + col;
}

static void window_symmetries_init(WindowSymmetries *symmetries) {
    static const int digit_values[4] = {1, CLASSES, PAIR_CODES, PAIR_CODES * CLASSES};
    for (int place = 0; place < 4; place++)
        for (int cell_class = 0; cell_class < CLASSES; cell_class++)
            for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
                symmetries->terms[place][cell_class][symmetry] =
                    class_image(cell_class, symmetry) * digit_values[place_image(place, symmetry)];
}

/* Whether a symmetry would carry this class from this place to the leading digit and make that digit lower.
 */
static bool lowers_leading_digit(const WindowSymmetries *symmetries, int place, int cell_class,
                                 int last_class) {
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (place_image(place, symmetry) == 3 &&
            symmetries->terms[place][cell_class][symmetry] < symmetries->terms[3][last_class][0])
            return true;
    return false;
}

static inline void visit_if_lowest(const int32_t *first, const int32_t *rest, OrbitVisitor visit,
                                   void *context) {
    int32_t images[SYMMETRIES], pattern = first[0] + rest[0], signs = 0;
    /* Kept a loop, which compilers turn into vector code; unrolled, they do not. */
#pragma GCC unroll 1
    for (int i = 0; i < SYMMETRIES; i++) {
        images[i] = first[i] + rest[i];
        signs |= images[i] - pattern;
    }
    if (signs >= 0)
        visit(images, context);
}

static void visit_lowest(const WindowSymmetries *symmetries, int last_class, OrbitVisitor visit,
                         void *context) {
    /* Ruling out classes place by place leaves little more than the answer to be tried. */
    int allowed[3][CLASSES], counts[3] = {0};
    if (lowers_leading_digit(symmetries, 3, last_class, last_class))
        return;
    for (int place = 0; place < 3; place++)
        for (int cell_class = 0; cell_class < CLASSES; cell_class++)
            if (!lowers_leading_digit(symmetries, place, cell_class, last_class))
                allowed[place][counts[place]++] = cell_class;
    for (int third = 0; third < counts[2]; third++)
        for (int second = 0; second < counts[1]; second++) {
            int32_t rest[SYMMETRIES];
            for (int i = 0; i < SYMMETRIES; i++)
                rest[i] = symmetries->terms[1][allowed[1][second]][i] +
                          symmetries->terms[2][allowed[2][third]][i] + symmetries->terms[3][last_class][i];
            for (int first = 0; first < counts[0]; first++)
                visit_if_lowest(symmetries->terms[0][allowed[0][first]], rest, visit, context);
        }
}

void visit_orbits(int last_class, OrbitVisitor visit, void *context) {
    WindowSymmetries symmetries;
    window_symmetries_init(&symmetries);
    visit_lowest(&symmetries, last_class, visit, context);
}
