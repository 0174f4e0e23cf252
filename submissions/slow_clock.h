/* Makes a program see a slower processor: cc -DSLOWDOWN=3 -include slow_clock.h ... */
#include <time.h>

#define clock() (clock() * SLOWDOWN)
