#include "tree.h"

static float score_in_moves(const Level *level, int score) {
    return (float)(level->score_origin + score) / ONE_MOVE;
}

static void note_best_path(Tree *tree) {
    const Beam *beam = &tree->beam;
    size_t move = beam_best_move(beam);
    beam_trace(beam, move, tree->moves);
    tree->depth = (int)beam->depth + 1;
    tree->reached_goal = beam_sees_goal(beam);
    tree->leaf_estimate = tree->reached_goal ? 0 : score_in_moves(&beam->level, beam->lowest);
    tree->on_path[beam->depth] = (int)(move / DIRECTIONS);
    for (size_t depth = beam->depth; depth > 0; depth--)
        tree->on_path[depth - 1] = tree->parents[depth][tree->on_path[depth]];
}

void tree_grow(Tree *tree, const Network *network, const Puzzle *puzzle, int width, int depth) {
    Beam *beam = &tree->beam;
    beam_start(beam, network, puzzle, 0);
    tree->estimates[0][0] = score_in_moves(&beam->level, 0);
    for (;;) {
        beam_score_level(beam);
        const Level *parents = &tree->levels[beam->depth];
        tree->levels[beam->depth] = beam->level;
        if (beam_sees_goal(beam) || (int)beam->depth + 1 == depth || !beam_select(beam, width))
            break;
        for (size_t node = 0; node < beam->level.count; node++) {
            size_t move = beam_move_to(beam, beam->depth, node);
            tree->parents[beam->depth][node] = (uint8_t)(move / DIRECTIONS);
            tree->estimates[beam->depth][node] = score_in_moves(parents, parents->scores[move]);
        }
    }
    note_best_path(tree);
}
