/* Two losses. Temporal differences along the best path tie the estimates to real move counts. A softmax over
 * each level asks the node that won in the end to outrank the rest, which also corrects the nodes that looked
 * good and lost. */
#include "losses.h"

#include <math.h>
#include <string.h>

/* Of the latest path in a game's recent error. */
#define RECENT_WEIGHT 0.3F

/* Without this floor the estimates drift. */
static float at_least_manhattan(float estimate, int distance) {
    return fmaxf(estimate, (float)distance);
}

/* A beam compares boards that differ in their last few moves, so an error that a whole path shares hardly
 * matters, and fitting it would use up the network. */
static float add_path_errors(Tree *tree, const LossSettings *settings, float *recent_error) {
    int last = tree->depth - 1;
    int leaf_distance = level_node(&tree->levels[last], tree->on_path[last])->distance - 1;
    float next = at_least_manhattan(tree->leaf_estimate, leaf_distance), target = next;
    float errors[MAX_TREE_DEPTH], sum = 0, squares = 0;
    for (int depth = last; depth >= 0; depth--) {
        float estimate = tree->estimates[depth][tree->on_path[depth]];
        target = 1 + next + (float)settings->lambda * (target - next);
        next = at_least_manhattan(estimate, level_node(&tree->levels[depth], tree->on_path[depth])->distance);
        errors[depth] = estimate - target;
        sum += errors[depth];
        squares += errors[depth] * errors[depth];
    }
    float mean = sum / (float)tree->depth, baseline = (float)settings->baseline * *recent_error;
    float ignored = baseline + (float)settings->centring * (mean - baseline);
    for (int depth = 0; depth <= last; depth++)
        tree->gradients[depth][tree->on_path[depth]] += errors[depth] - ignored;
    *recent_error += RECENT_WEIGHT * (mean - *recent_error);
    return squares / (float)tree->depth;
}

static void add_ranking(Tree *tree, int depth, const LossSettings *settings) {
    const float *estimates = tree->estimates[depth];
    int count = (int)tree->levels[depth].count, winner = tree->on_path[depth];
    float odds[MAX_TREE_WIDTH], total = 0, weight = (float)settings->rank_weight;
    for (int node = 0; node < count; node++)
        total += odds[node] =
            expf(fminf(30, (estimates[winner] - estimates[node]) / (float)settings->temperature));
    for (int node = 0; node < count; node++)
        tree->gradients[depth][node] += weight * ((float)(node == winner) - odds[node] / total);
}

float measure_losses(Tree *tree, const LossSettings *settings, float *recent_error) {
    memset(tree->gradients, 0, tree->depth * sizeof tree->gradients[0]);
    int ranked =
        settings->rank_weight <= 0 ? 0 : tree->depth - (tree->reached_goal ? 0 : (int)settings->rank_gap);
    for (int depth = 1; depth < ranked; depth++)
        add_ranking(tree, depth, settings);
    return add_path_errors(tree, settings, recent_error);
}
