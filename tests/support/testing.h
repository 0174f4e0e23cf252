/* cmocka, after the headers that it needs. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tilesolve.h"

#define assert_ok(call) assert_int_equal((call), TILESOLVE_OK)

#endif
