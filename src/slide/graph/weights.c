#include "slide/graph/weights.h"

const GraphWeights tuned_graph_weights = {.whole = {.step = 32, .square = 4, .wrong = 24},
                                          .sweep = {.step = 16, .square = 9},
                                          .pairs = {[OPEN_PAIR] = {6, 1, 30}, [CORRIDOR_PAIR] = {7, 20, 0}},
                                          .filling = {.carry = 200,
                                                      .later_carry = 150,
                                                      .walk = 60,
                                                      .missing = 800,
                                                      .inside = 600,
                                                      .stranger = 450,
                                                      .filled = 300,
                                                      .forgiven = 180},
                                          .pair_move = 12};
