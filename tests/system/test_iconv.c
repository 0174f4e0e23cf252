/* What the reader expects of iconv. On Linux this checks the cases, and on Windows our own iconv. */
#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "base/numbers.h"
#include "support/testing.h"

#define BYTES(text) text, sizeof(text) - 1

static void conversion_stops_at_the_first_bad_or_cut_character(void **state) {
    (void)state;
    static const struct {
        const char *encoding, *bytes;
        size_t count;
        const char *expected;
        size_t left;
        int cause;
    } cases[] = {
        {"UTF-8", BYTES("1é数🧩"), "1é数🧩", 0, 0},
        {"UTF-8", BYTES("1\xe6\x95"), "1", 2, EINVAL},
        {"UTF-8", BYTES("1\xe9\n"), "1", 2, EILSEQ},
        {"UTF-8", BYTES("1\xa0"), "1", 1, EILSEQ},
        {"UTF-8", BYTES("1\xe0\x80\xb1"), "1", 3, EILSEQ},
        {"UTF-8", BYTES("1\xed\xa0\x80"), "1", 3, EILSEQ},
        {"UTF-8", BYTES("123456789012345é"), "123456789012345", 2, E2BIG},
        {"UTF-16LE", BYTES("1\0\xe9\0\x3e\xd8\xe9\xdd"), "1é🧩", 0, 0},
        {"UTF-16BE", BYTES("\0x\0\xe9\xd8\x3e\xdd\xe9"), "xé🧩", 0, 0},
        {"UTF-16LE", BYTES("1\0x"), "1", 1, EINVAL},
        {"UTF-16LE", BYTES("1\0\x3e\xd8"), "1", 2, EINVAL},
        {"UTF-16LE", BYTES("1\0\x3e\xd8x\0"), "1", 4, EILSEQ},
        {"UTF-16LE", BYTES("1\0\xe9\xddx\0"), "1", 4, EILSEQ},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[17] = "", *in = (char *)cases[i].bytes, *out = text;
        size_t left = cases[i].count, room = sizeof text - 1;
        iconv_t converter = iconv_open("UTF-8", cases[i].encoding);
        int cause = iconv(converter, &in, &left, &out, &room) == (size_t)-1 ? errno : 0;
        iconv_close(converter);
        assert_string_equal(text, cases[i].expected);
        assert_int_equal(cause, cases[i].cause);
        assert_int_equal(left, cases[i].left);
        assert_ptr_equal(in + left, cases[i].bytes + cases[i].count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(conversion_stops_at_the_first_bad_or_cut_character)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
