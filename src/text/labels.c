/* What the words of a label say of the values after it. */
#include "text/rows.h"

/* A name such as goal_state or startBoard is taken a part at a time. */
unsigned role_of(const char *text, size_t length) {
    static const struct {
        unsigned role;
        const char *words;
    } roles[] = {
        {START, "start* init* inici* begin* source src origin* scrambl* shuffled current from before input "
                "given 初始*"},
        {GOAL, "goal* target* desired dest destination objective objectif objetivo ziel* 目标* 目標*"},
        {GOAL | WEAK, "end ending endstate final* finish finished solved after wanted expected win "
                      "winning reach"},
        {ANSWER | WEAK, "solution* answer* output"},
        {ANSWER, "move moves movelist path steps actions directions sequence history length optimal cost "
                 "depth distance "
                 "date time saved exported"},
        {ROWS, "rows height nrows"},
        {COLS, "cols columns width ncols"},
        {SIZE, "size shape reshape dimensions dims"},
        {FILLER, "state* board* config* position* puzzle* grid tiles cells layout matrix node "
                 "the is of x to and"}};
    unsigned role = 0;
    for (size_t at = 0, size; at < length; at += MAX(size, 1)) {
        for (size = 0; at + size < length && (is_letter(text[at + size]) || text[at + size] & 0x80); size++)
            if (size && text[at + size - 1] >= 'a' && text[at + size] != lower_case(text[at + size]))
                break;
        size_t i = 0;
        while (size && i < COUNT_OF(roles) && !is_among(text + at, size, roles[i].words))
            i++;
        role |= !size ? 0 : i < COUNT_OF(roles) ? roles[i].role : OTHER;
    }
    return role;
}

void set_role(Scanner *scanner, unsigned role) {
    if (role & ANSWER || !(role & (START | GOAL)))
        return;
    scanner->next.role = role & (START | GOAL);
    scanner->next.link = LINK_BOUNDARY;
    scanner->saw_goal |= role & GOAL;
    scanner->awaits_goal = !(role & GOAL);
    scanner->goal_inferred = false;
}

void set_size(Scanner *scanner, unsigned role, const uint32_t values[2]) {
    Shape *shape = &scanner->next.shape;
    if (role & (OTHER | ANSWER) || !role || !values[0] || !(role & (values[1] ? SIZE | ROWS : ROWS | COLS)))
        return;
    scanner->shape_depth = shape->rows || shape->cols ? scanner->shape_depth : scanner->depth;
    if (values[1])
        *shape = (Shape){values[0], values[1]};
    else
        *(role & ROWS ? &shape->rows : &shape->cols) = values[0];
}
