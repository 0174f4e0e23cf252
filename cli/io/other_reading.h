/* What to tell a user whose moves are wrong. */
#ifndef CLI_IO_OTHER_READING_H
#define CLI_IO_OTHER_READING_H

#include "io/board_entry.h"

/* Whether the moves would be right under another option, which is then written, as in "--letters tile". */
bool find_other_reading(const Options *options, const BoardEntry *entry, const char *moves, char *text,
                        size_t size);

#endif
