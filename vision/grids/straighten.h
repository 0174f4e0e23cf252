/* Undoes the slant of a photo. A board's rows meet in one vanishing point and its columns in another, and
 * most of a photo's straight edges belong to the board or lie parallel to it. */
#ifndef VISION_GRIDS_STRAIGHTEN_H
#define VISION_GRIDS_STRAIGHTEN_H

#include "vision/image/image.h"

typedef enum { SLANT_FOUND, NO_SLANT, SLANT_OUT_OF_MEMORY } SlantResult;

/* The map takes an upright plane, whose origin is the image's centre and whose scale is the image's there, to
 * the image. */
SlantResult find_slant(const Image *image, Homography *to_image);

#endif
