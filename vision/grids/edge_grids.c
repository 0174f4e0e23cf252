/* Where a spacing of upright edges crosses one of level edges, there is a lattice. The board is the rectangle
 * of its cells that have their sides. */
#include <math.h>

#include "base/numbers.h"
#include "vision/grids/finders.h"
#include "vision/grids/spacings.h"

/* A cell counts for the board when more than this share of its sides is edge. */
#define NEUTRAL_SHARE 0.52

/* One axis of a lattice. Its middle cell's face runs from `start` to `start` + `face`. */
typedef struct {
    double start, face, pitch;
} Axis;

static double share_at_phase(const Edges *edges, const Spacing *spacing, const Spacing *across, int phase) {
    double sum = 0;
    for (int step = 0; step < spacing->steps; step++)
        sum += edge_share_near(edges, spacing->first + step * pitch_of(spacing) + phase, across->first,
                               across->last);
    return sum / spacing->steps;
}

/* Gaps, bevels and shadows give several edges between two tiles. The face is the widest stretch with none. */
static Axis find_face(const Edges *edges, const Spacing *spacing, const Spacing *across) {
    double pitch = pitch_of(spacing), first_share = share_at_phase(edges, spacing, across, 0);
    double least = MAX(0.75 * first_share, 0.45);
    int period = (int)(pitch + 0.5), start = 0, widest = 0;
    for (int phase = 1, last_edge = 0; phase <= period && first_share > 0.3; phase++) {
        if (phase < period && share_at_phase(edges, spacing, across, phase) < least)
            continue;
        start = phase - last_edge > widest ? last_edge : start;
        widest = MAX(widest, phase - last_edge);
        last_edge = phase;
    }
    /* Each edge was felt a line away. */
    int middle = spacing->steps / 2;
    return (Axis){spacing->first + middle * pitch + start - 1, MIN(widest + 2, pitch), pitch};
}

static double face_start(Axis axis, int index) {
    return axis.start + (index - MOST_SIDE) * axis.pitch;
}

/* The ends of the sides are left out, since corners may be round. */
static double share_of_sides(const Edges *edges, Axis axis, int index, Axis along, int along_index) {
    double near = face_start(axis, index), start = face_start(along, along_index);
    int from = (int)(start + 0.17 * along.face), to = (int)(start + 0.83 * along.face);
    return (edge_share_near(edges, near, from, to) + edge_share_near(edges, near + axis.face, from, to)) / 2;
}

static void add_grids(const View *view, const Edges edges[2], Axis x, Axis y, int most, Grids *grids) {
    Evidence evidence;
    for (int row = 0; row < LATTICE_SIDE; row++)
        for (int col = 0; col < LATTICE_SIDE; col++) {
            double share =
                share_of_sides(&edges[0], x, col, y, row) + share_of_sides(&edges[1], y, row, x, col);
            evidence.cells[row][col] = (float)(share / 2 - NEUTRAL_SHARE);
        }
    Extent extents[MOST_EXTENTS];
    int count = best_extents(&evidence, view, extents, most);
    for (const Extent *extent = extents; extent < extents + count; extent++) {
        Point origin = {face_start(x, extent->col) - (x.pitch - x.face) / 2,
                        face_start(y, extent->row) - (y.pitch - y.face) / 2};
        LIST_ADD(grids, (Grid){compose(&view->to_picture, scaling(origin, (Point){x.pitch, y.pitch})),
                               extent->rows,
                               extent->cols,
                               {x.face / x.pitch, y.face / y.pitch},
                               extent->evidence * MIN(x.pitch, y.pitch)});
    }
}

static bool cross(const Spacing *a, const Spacing *b) {
    return a->from < b->last && a->to > b->first && pitch_of(a) < 2.5 * pitch_of(b);
}

bool find_grids_by_edges(const View *view, int extents, Grids *grids) {
    Edges edges[2];
    Spacings upright = {0}, level = {0};
    bool whole = find_edges(&view->image, edges) && find_spacings(&edges[0], &upright) &&
                 find_spacings(&edges[1], &level);
    for (int i = 0; whole && i < upright.count * level.count; i++) {
        const Spacing *a = &upright.items[i / level.count], *b = &level.items[i % level.count];
        if (!cross(a, b) || !cross(b, a))
            continue;
        Axis x = find_face(&edges[0], a, b), y = find_face(&edges[1], b, a);
        if (x.face > 0.55 * x.pitch && y.face > 0.55 * y.pitch)
            add_grids(view, edges, x, y, extents, grids);
    }
    free(edges[0].counts);
    free(edges[1].counts);
    free(upright.items);
    free(level.items);
    return whole && !grids->failed;
}
