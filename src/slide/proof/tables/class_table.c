#include "slide/proof/tables/class_table.h"

/* Among the classes that the group has. */
static Order class_number(const Graph *graph, Tiles tiles, int tile) {
    Order number = 0;
    for (; first_bit(tiles) != tile; tiles &= tiles - 1)
        number += graph->classes[first_bit(tiles)] != graph->classes[first_bit(tiles & (tiles - 1))];
    return number;
}

Order first_order(const Graph *graph, Tiles tiles) {
    Order order = 0;
    for (Tiles rest = tiles; rest; rest &= rest - 1)
        order = order << 4 | class_number(graph, tiles, first_bit(rest));
    return order;
}

GroupState group_state(const ClassTable *table, const GraphBoard *board) {
    Cells cells = 0;
    Order order = 0;
    int blank = 0;
    for (int cell = table->graph->count - 1; cell >= 0; cell--) {
        int tile = board->tiles[cell];
        blank = tile ? blank : cell;
        if (table->tiles >> tile & 1) {
            cells |= bit_at(cell);
            order = order << 4 | class_number(table->graph, table->tiles, tile);
        }
    }
    uint16_t rank = order_rank(table->orders, order);
    const uint8_t *entry = class_entry(table, class_block(table->blocks, cells, blank), rank);
    return (GroupState){cells, rank, (uint16_t)entry_distance(*entry)};
}
