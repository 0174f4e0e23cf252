/* Windows has no iconv. This is the part of it that the reader uses, on the system's own conversions: from
 * "UTF-8", "UTF-16LE" or "UTF-16BE" to "UTF-8". */
#ifndef OS_WINDOWS_ICONV_H
#define OS_WINDOWS_ICONV_H

#include <stddef.h>

/* A program that links the static library may have a real iconv too. */
#define iconv_open windows_iconv_open
#define iconv windows_iconv
#define iconv_close windows_iconv_close

typedef const struct Encoding *iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t from, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t from);

#endif
