/* A board and its moves as a looping animation; with no moves, as a still picture. */
#ifndef CLI_DRAW_PICTURE_H
#define CLI_DRAW_PICTURE_H

#include <stdio.h>

#include "draw/position.h"

/* The animation rests this long on the first and last positions. */
#define REST_SECONDS 1.0

/* The part of a move's time in which tiles travel. */
#define TRAVEL_SHARE 0.7

/* Complains unless the name ends in .svg or .gif. */
Status check_picture_name(const char *path);

/* An existing file is replaced only by a whole picture. The position starts at its entry's board. */
Status save_picture(Position *position, const char *moves, const char *path);

/* Each returns false if it runs out of memory, fails to write, or is interrupted. */
bool write_svg(FILE *out, Position *position, const char *moves);
bool write_gif(FILE *out, Position *position, const char *moves);

#endif
