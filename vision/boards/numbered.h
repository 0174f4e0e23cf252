/* Boards whose tiles show numbers. With `insist`, each gives a reading however little it can make out. */
#ifndef VISION_BOARDS_NUMBERED_H
#define VISION_BOARDS_NUMBERED_H

#include "vision/boards/cell_reader.h"

/* Shares no factor with a board's count of cells. Going by it, the first few cells tell whether to go on. */
enum { SPREADING_STRIDE = 37 };

/* The reading's grid is set, and the rest zeroed. */
void read_sliding_numbers(CellReader *reader, bool insist, Reading *reading);
void read_merge_numbers(CellReader *reader, bool insist, Reading *reading);

#endif
