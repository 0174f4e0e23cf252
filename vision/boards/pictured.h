/* Boards whose tiles are cut from a picture. */
#ifndef VISION_BOARDS_PICTURED_H
#define VISION_BOARDS_PICTURED_H

#include "vision/boards/reading.h"

/* Replaces the reading if one of the grids gives a better one. In a photo the light may differ from the
 * reference's. With `insist`, any reading will do. False when out of memory. */
bool read_picture_tiles(const Pyramid *picture, const Pyramid *reference, const Grids *grids, bool is_photo,
                        bool insist, Reading *reading);

#endif
