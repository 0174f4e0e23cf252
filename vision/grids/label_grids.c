/* From a label and its nearest like neighbours, a lattice is grown step by step, so that it can follow a
 * slant. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "vision/grids/finders.h"
#include "vision/labels/labels.h"

enum { MOST_MARKS = 2500, MOST_MEMBERS = MOST_CELLS * 3 / 2 };

/* Labels of neighbouring cells may stand close, and must not be joined. */
#define WIDEST_GAP 0.45

/* In heights of a label. */
#define GREATEST_PITCH 11.0

/* How far from its expected place a label may be, in pitches. */
#define SLACK 0.2

typedef struct {
    Point centre;
    double height, steadiness;
    bool taken; /* by a grid that was found */
} Mark;

typedef LIST_OF(Mark) Marks;

typedef struct {
    Mark *mark;
    int row, col;
    Point steps[2]; /* to the next column and the next row */
} Member;

static int compare_steadiness(const void *a, const void *b) {
    return ORDER_OF(((const Mark *)b)->steadiness, ((const Mark *)a)->steadiness);
}

static int compare_across(const void *a, const void *b) {
    return ORDER_OF(((const Mark *)a)->centre.x, ((const Mark *)b)->centre.x);
}

/* From left to right. */
static bool find_marks(const Image *image, Marks *marks) {
    Plane plane = brightness_of(image);
    Labels labels = {0};
    bool whole = plane.values && find_labels(&plane, WIDEST_GAP, &labels);
    for (int i = 0; i < labels.count; i++) {
        const Label *label = &labels.items[i];
        Bounds bounds = label->bounds;
        int height = height_of(bounds);
        Point centre = {(bounds.left + bounds.right) / 2.0, (bounds.top + bounds.bottom) / 2.0};
        if (label->thresholds >= 2 && label->glyphs <= 2 && height >= 6 && width_of(bounds) <= 3 * height)
            LIST_ADD(marks, (Mark){centre, height, label->thresholds * height, false});
    }
    free(plane.values);
    free(labels.items);
    LIST_SORT(marks, compare_steadiness);
    marks->count = MIN(marks->count, MOST_MARKS);
    LIST_SORT(marks, compare_across);
    return whole && !marks->failed;
}

static Mark *first_from(const Marks *marks, double x) {
    int first = 0;
    for (int end = marks->count; first < end;) {
        int middle = (first + end) / 2;
        if (marks->items[middle].centre.x < x)
            first = middle + 1;
        else
            end = middle;
    }
    return marks->items + first;
}

static bool are_alike(const Mark *a, const Mark *b) {
    return MAX(a->height, b->height) <= 1.4 * MIN(a->height, b->height);
}

/* To the nearest like mark on the right, or below; 0 if there is none. */
static Point first_step(const Marks *marks, const Mark *mark, bool down) {
    double nearest = GREATEST_PITCH * mark->height;
    Point best = {0, 0};
    const Mark *other = down ? first_from(marks, mark->centre.x - nearest / 3) : mark;
    for (; other < marks->items + marks->count && other->centre.x < mark->centre.x + nearest; other++) {
        Point step = {other->centre.x - mark->centre.x, other->centre.y - mark->centre.y};
        double ahead = down ? step.y : step.x, aside = fabs(down ? step.x : step.y);
        if (ahead > 0.9 * mark->height && ahead < nearest && aside < 0.4 * ahead && are_alike(mark, other)) {
            nearest = ahead;
            best = step;
        }
    }
    return best;
}

static Mark *mark_near(const Marks *marks, const Mark *like, Point place, double reach) {
    Mark *best = NULL;
    double least = reach * reach;
    for (Mark *mark = first_from(marks, place.x - reach);
         mark < marks->items + marks->count && mark->centre.x < place.x + reach; mark++) {
        double dx = mark->centre.x - place.x, dy = mark->centre.y - place.y;
        if (dx * dx + dy * dy < least && are_alike(mark, like)) {
            least = dx * dx + dy * dy;
            best = mark;
        }
    }
    return best;
}

/* Its mark is NULL if there is none there. */
static Member neighbour_of(const Marks *marks, Member member, int axis, int way) {
    Point from = member.mark->centre, *step = &member.steps[axis];
    Point place = {from.x + way * step->x, from.y + way * step->y};
    *(axis ? &member.row : &member.col) += way;
    member.mark = mark_near(marks, member.mark, place, SLACK * hypot(step->x, step->y));
    if (member.mark) {
        step->x += way * (member.mark->centre.x - place.x) / 2;
        step->y += way * (member.mark->centre.y - place.y) / 2;
    }
    return member;
}

static int grow(const Marks *marks, Member members[MOST_MEMBERS], Evidence *evidence) {
    for (int cell = 0; cell < LATTICE_SIDE * LATTICE_SIDE; cell++)
        evidence->cells[cell / LATTICE_SIDE][cell % LATTICE_SIDE] = -1.4F;
    evidence->cells[MOST_SIDE][MOST_SIDE] = 1;
    int count = 1;
    for (int i = 0; i < 4 * count && count < MOST_MEMBERS; i++) {
        Member next = neighbour_of(marks, members[i / 4], i % 2, i % 4 < 2 ? 1 : -1);
        if (next.mark && MIN(next.row, next.col) >= 0 && MAX(next.row, next.col) < LATTICE_SIDE &&
            evidence->cells[next.row][next.col] < 0) {
            evidence->cells[next.row][next.col] = 1;
            members[count++] = next;
        }
    }
    return count;
}

static void add_grid(const View *view, const Member *members, int count, Extent extent, Grids *grids) {
    Point cells[MOST_MEMBERS], places[MOST_MEMBERS];
    double steadiness = 0, misfit = 0;
    int inside = 0;
    for (const Member *member = members; member < members + count; member++) {
        int row = member->row - extent.row, col = member->col - extent.col;
        if (MIN(row, col) < 0 || row >= extent.rows || col >= extent.cols)
            continue;
        cells[inside] = (Point){col + 0.5, row + 0.5};
        places[inside++] = member->mark->centre;
        steadiness += member->mark->steadiness;
    }
    Homography map;
    if (4 * inside < 3 * extent.rows * extent.cols || !fit_homography(cells, places, inside, &map))
        return;
    for (int i = 0; i < inside; i++) {
        Point fitted = map_point(&map, cells[i].x, cells[i].y);
        misfit += hypot(fitted.x - places[i].x, fitted.y - places[i].y) / inside;
    }
    misfit /= hypot(members->steps[0].x, members->steps[0].y);
    if (!(misfit < SLACK / 2))
        return;
    for (int i = 0; i < count; i++)
        members[i].mark->taken |= inside >= extent.rows * extent.cols - 1 && misfit < SLACK / 5;
    double score = extent.evidence * steadiness / inside * (1 - 2 * misfit / SLACK);
    LIST_ADD(grids, (Grid){compose(&view->to_picture, map), extent.rows, extent.cols, {0.85, 0.85}, score});
}

static void grow_from(const View *view, const Marks *marks, Mark *seed, Grids *grids) {
    Member members[MOST_MEMBERS];
    Point right = first_step(marks, seed, false), down = first_step(marks, seed, true);
    if (right.x == 0 || down.y == 0 || MAX(right.x, down.y) > 2.5 * MIN(right.x, down.y))
        return;
    members[0] = (Member){seed, MOST_SIDE, MOST_SIDE, {right, down}};
    Evidence evidence;
    Extent extent;
    int count = grow(marks, members, &evidence);
    if (count >= 5 && best_extents(&evidence, view, &extent, 1))
        add_grid(view, members, count, extent, grids);
}

bool find_grids_by_labels(const View *view, Grids *grids) {
    Marks marks = {0};
    bool whole = find_marks(&view->image, &marks);
    for (int i = 0; whole && i < marks.count; i++)
        if (!marks.items[i].taken)
            grow_from(view, &marks, &marks.items[i], grids);
    free(marks.items);
    return whole && !grids->failed;
}
