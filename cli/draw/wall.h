/* A wall in a picture: three courses of bricks. */
#ifndef CLI_DRAW_WALL_H
#define CLI_DRAW_WALL_H

enum { BRICK_UNITS = 64, WALL_BRICKS = 7 };

/* On a cell whose side is BRICK_UNITS. */
typedef struct {
    int left, top, right, bottom;
} Brick;

static const Brick wall_bricks[WALL_BRICKS] = {{0, 0, 30, 19},   {34, 0, 64, 19},  {0, 23, 13, 41},
                                               {17, 23, 47, 41}, {51, 23, 64, 41}, {0, 45, 30, 64},
                                               {34, 45, 64, 64}};

#endif
