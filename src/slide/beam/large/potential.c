#include "slide/beam/large/potential.h"

#include <string.h>

#include "base/bit_instructions.h"

enum { LANES = 8 };
typedef int32_t Lanes
    __attribute__((vector_size(LANES * sizeof(int32_t)), aligned(sizeof(int32_t)), may_alias));
typedef uint32_t UnsignedLanes __attribute__((vector_size(sizeof(Lanes))));

void potential_lay_out(Potential *potential, int rows, int cols, Arena *arena) {
    *potential = (Potential){.rows = rows, .cols = cols, .stride = ROUND_UP(cols / 2 + 2, LANES)};
    for (int32_t **plane = potential->values; plane < potential->values + 2; plane++) {
        *plane = arena_take(arena, (uint64_t)(rows + 2) * potential->stride + 2 * LANES, sizeof **plane);
        *plane = *plane ? *plane + potential->stride + LANES : NULL;
    }
    for (int colour = 0; colour < 2; colour++)
        potential->sources[colour] = arena_take(arena, (uint64_t)rows * potential->stride, sizeof(int32_t));
}

/* So that nothing flows through the edge. */
static void mirror_offsets(Field *field) {
    for (int col = 0, last = field->rows - 1; col < field->cols; col++) {
        offset_at(field, -1, col)->down = (int8_t)-offset_at(field, 0, col)->down;
        offset_at(field, last + 1, col)->down = (int8_t)-offset_at(field, last, col)->down;
    }
    for (int row = 0, last = field->cols - 1; row < field->rows; row++) {
        offset_at(field, row, -1)->right = (int8_t)-offset_at(field, row, 0)->right;
        offset_at(field, row, last + 1)->right = (int8_t)-offset_at(field, row, last)->right;
    }
}

/* A step of the blank changes the squares by twice the mean offset of its two cells. */
SPECIALISED void measure_divergence(const Potential *potential, const Field *field, int colour) {
    for (int row = 0; row < field->rows; row++) {
        const Offset *cells = offset_at(field, row, (row ^ colour) & 1);
        int32_t *sources = potential->sources[colour] + row * potential->stride;
        for (int i = 0; 2 * i < field->cols; i += LANES, cells += 2 * LANES) {
            /* A lane loads two cells. Shifts pick one of their bytes, with its sign. */
            UnsignedLanes above, below, before, after;
            memcpy(&above, cells - field->stride, sizeof above);
            memcpy(&below, cells + field->stride, sizeof below);
            memcpy(&before, cells - 1, sizeof before);
            memcpy(&after, cells + 1, sizeof after);
            *(Lanes *)(sources + i) =
                ONE_SQUARE * (((Lanes)(below << 24) >> 24) - ((Lanes)(above << 24) >> 24) +
                              ((Lanes)(after << 16) >> 24) - ((Lanes)(before << 16) >> 24));
        }
    }
}

/* The border repeats the cells of this colour. */
SPECIALISED void mirror_values(const Potential *potential, int colour) {
    int last_row = potential->rows - 1, last_col = potential->cols - 1, stride = potential->stride;
    const int32_t *own = potential->values[colour];
    int32_t *other = potential->values[!colour];
    for (int i = 0; i < stride; i += LANES) {
        *(Lanes *)(other - stride + i) = *(const Lanes *)(own + i);
        *(Lanes *)(other + (last_row + 1) * stride + i) = *(const Lanes *)(own + last_row * stride + i);
    }
    for (int row = colour; row <= last_row; row += 2)
        other[row * stride - 1] = own[row * stride];
    for (int row = (colour ^ last_col) & 1; row <= last_row; row += 2)
        other[row * stride + (last_col + 1) / 2] = own[row * stride + last_col / 2];
}

/* Each cell moves by 2 - 2^-damping times what would settle it. */
SPECIALISED void relax_colour(const Potential *potential, int colour, int damping) {
    const Lanes lane_numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int row = 0, stride = potential->stride, cols = potential->cols; row < potential->rows; row++) {
        int32_t *own = potential->values[colour] + row * stride;
        const int32_t *other = potential->values[!colour] + row * stride,
                      *beside = other + ((row ^ colour) & 1);
        const int32_t *sources = potential->sources[colour] + row * stride;
        for (int i = 0, count = (cols + 1 - (int)(beside - other)) / 2; i < count; i += LANES) {
            Lanes value = *(Lanes *)(own + i);
            Lanes residual = *(const Lanes *)(sources + i) + *(const Lanes *)(other + i - stride) +
                             *(const Lanes *)(other + i + stride) + *(const Lanes *)(beside + i - 1) +
                             *(const Lanes *)(beside + i) - 4 * value;
            *(Lanes *)(own + i) =
                value + ((residual - (residual >> (damping + 1))) >> 1 & (lane_numbers + i < count));
        }
    }
}

SPECIALISED void relax(Potential *potential, const Field *field, int sweeps) {
    /* Less damping spreads a change faster over a large board, but takes longer to settle. */
    int damping = MAX(field->rows, field->cols) > 40 ? 3 : 2;
    for (int colour = 0; colour < 2; colour++)
        measure_divergence(potential, field, colour);
    for (int half = 0; half < 2 * sweeps; half++) {
        mirror_values(potential, half & 1);
        relax_colour(potential, half & 1, damping);
    }
}

static WITH_BIT_INSTRUCTIONS void relax_with_avx2(Potential *potential, const Field *field, int sweeps) {
    relax(potential, field, sweeps);
}

void potential_relax(Potential *potential, Field *field, int sweeps) {
    mirror_offsets(field);
    if (has_bit_instructions())
        relax_with_avx2(potential, field, sweeps);
    else
        relax(potential, field, sweeps);
}
