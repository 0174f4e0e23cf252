/* A node is its parent plus one move, so gradients are summed up the tree and each move's features get the
 * sum of the subtree below it. Only the root touches the whole board. */
#include "backward.h"

#include <math.h>
#include <string.h>

/* A unit's 16 bits wrap round at 16 either way. One that is switched off has no other gradient, and would
 * drift there. */
#define SAFE_RANGE 8.0F
#define RANGE_PENALTY 0.05F

typedef struct {
    alignas(64) float hidden[HIDDEN];
    float value;
    bool used;
} Subtree;

static void add_to_tile(Model *model, int tile, int cell, const Subtree *sum, float sign) {
    const Network *network = model->network;
    if (tile == cell)
        return;
    add_placement_gradient(model, tile * network->cells + cell, sum->hidden, sum->value, sign);
    add_placement_gradient(model, mirrored_placement(network, tile, cell), sum->hidden + HALF_HIDDEN,
                           sum->value, sign);
}

/* Adam ignores constant factors, so the scales of the value and of the square's slope are left out. */
static void add_own_gradient(Model *model, const Node *node, float gradient, Subtree *sum) {
    for (int half = 0; half < 2; half++) {
        int cell = half ? model->network->mirrors[node->blank] : node->blank,
            blank = blank_feature(model->side, cell);
        const int16_t *hidden = node->hidden.units + half * HALF_HIDDEN;
        const int16_t *output = model->network->outputs[node->blank].units + half * HALF_HIDDEN;
        float *restrict output_gradient = model->gradients.output_rows + cell * HALF_HIDDEN;
        float *restrict blank_gradient = model->gradients.feature_rows + blank * HALF_HIDDEN;
        float *restrict total = sum->hidden + half * HALF_HIDDEN;
        for (int unit = 0; unit < HALF_HIDDEN; unit++) {
            float active = (float)MAX(hidden[unit], 0) * (1.0F / ONE_HIDDEN);
            float slope = gradient * active * (float)output[unit] * (1.0F / ONE_OUTPUT);
            float level = (float)hidden[unit] * (1.0F / ONE_HIDDEN);
            slope += RANGE_PENALTY * (level - fminf(fmaxf(level, -SAFE_RANGE), SAFE_RANGE));
            output_gradient[unit] += gradient * active * active;
            blank_gradient[unit] += slope;
            total[unit] += slope;
        }
        model->gradients.feature_values[blank] += gradient;
    }
    sum->value += gradient;
    sum->used = true;
}

static void add_to_window(Model *model, const uint16_t *pairs, int window, float gradient) {
    add_window_gradient(model, window_pattern(pairs + window, pair_stride(model->side)), gradient);
}

static void add_to_changed_window(Model *model, const uint16_t *before, const uint16_t *after, int window,
                                  float gradient) {
    add_to_window(model, after, window, gradient);
    add_to_window(model, before, window, -gradient);
}

static void add_to_move(Model *model, const Node *parent, const Node *node, const Subtree *sum) {
    const Network *network = model->network;
    int tile = parent->cells[node->blank], stride = pair_stride(model->side);
    add_to_tile(model, tile, parent->blank, sum, 1);
    add_to_tile(model, tile, node->blank, sum, -1);
    int first = network->pair_indices[MIN(parent->blank, node->blank)] - stride - 1;
    int along = is_horizontal(node->last_move) ? 1 : stride, across = stride + 1 - along;
    for (int i = 0; i < 6; i++)
        add_to_changed_window(model, node_pairs(parent, network->cells), node_pairs(node, network->cells),
                              first + i / 2 * along + i % 2 * across, sum->value);
    const uint16_t *before = inverse_pairs(parent, model->side), *after = inverse_pairs(node, model->side);
    int home = network->pair_indices[tile];
    for (int i = 0; i < 4 && before[home] != after[home]; i++)
        add_to_changed_window(model, before, after, home - i / 2 * stride - i % 2, sum->value);
}

static void add_to_root(Model *model, const Node *root, const Subtree *sum) {
    for (int cell = 0; cell < model->network->cells; cell++)
        if (cell != root->blank)
            add_to_tile(model, root->cells[cell], cell, sum, 1);
    for (int window = 0; window < window_count(model->side); window++) {
        add_to_window(model, node_pairs(root, model->network->cells), window, sum->value);
        add_to_window(model, inverse_pairs(root, model->side), window, sum->value);
    }
}

static void add_subtree(Subtree *restrict total, const Subtree *restrict part) {
    for (int unit = 0; unit < HIDDEN; unit++)
        total->hidden[unit] += part->hidden[unit];
    total->value += part->value;
    total->used = true;
}

void propagate_back(const Tree *tree, Model *model) {
    Subtree sums[2][MAX_TREE_WIDTH];
    memset(sums[(tree->depth - 1) % 2], 0, tree->levels[tree->depth - 1].count * sizeof(Subtree));
    for (int depth = tree->depth - 1; depth > 0; depth--) {
        const Level *level = &tree->levels[depth], *above = level - 1;
        memset(sums[(depth - 1) % 2], 0, above->count * sizeof(Subtree));
        for (size_t index = 0; index < level->count; index++) {
            Subtree *sum = &sums[depth % 2][index];
            if (tree->gradients[depth][index] != 0)
                add_own_gradient(model, level_node(level, index), tree->gradients[depth][index], sum);
            if (!sum->used)
                continue;
            size_t parent = tree->parents[depth][index];
            add_to_move(model, level_node(above, parent), level_node(level, index), sum);
            add_subtree(&sums[(depth - 1) % 2][parent], sum);
        }
    }
    add_own_gradient(model, level_node(tree->levels, 0), tree->gradients[0][0], sums[0]);
    add_to_root(model, level_node(tree->levels, 0), sums[0]);
}
