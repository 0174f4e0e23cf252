#include "merge/attempt.h"

#include "merge/position.h"

char *quest_improve(Quest *quest, int level, uint32_t length) {
    quest->moves = solver_moves_buffer(quest->solver, length);
    quest->out_of_memory = !quest->moves;
    if (quest->moves)
        quest->moves[length] = '\0';
    quest->best = level;
    quest->length = length;
    quest->fewest = length == 0;
    return quest->moves;
}

void quest_announce(Quest *quest) {
    spell_pushes(quest->moves, quest->length);
    quest_report(quest, TILESOLVE_IMPROVED);
}

void quest_report(const Quest *quest, tilesolve_event event) {
    if (!quest->effort.settings->progress)
        return;
    effort_report(&quest->effort,
                  &(tilesolve_progress){.event = event,
                                        .moves = event == TILESOLVE_IMPROVED ? quest->moves : NULL,
                                        .length = quest->length,
                                        .nodes = quest->nodes,
                                        .seconds = effort_search_seconds(&quest->effort)});
}
