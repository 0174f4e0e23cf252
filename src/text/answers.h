/* Answers. replay.c plays moves on the board, move_words.c reads the words of a line or a JSON value,
 * answer_lines.c tells moves from remarks, answer_object.c finds the moves in JSON, and answers.c settles
 * which lines make one answer. */
#ifndef TEXT_ANSWERS_H
#define TEXT_ANSWERS_H

#include "slide/model/path.h"
#include "text/boards.h"

#define SEPARATORS " \t\n,;\"'`[](){}|>.:=*"

/* One board's answer while it is read. The moves and the position are in the reader. */
typedef struct {
    tilesolve_reader *reader;
    const tilesolve_problem *problem;
    tilesolve_letters letters;
    bool backward, merging;
    bool is_last;          /* no board follows */
    bool after_remark;     /* the answer does not start where the last one ended */
    bool in_pairs;         /* "7 left" is a tile and its way, not a move's number */
    bool saw_pair;         /* a number has stood before a direction */
    tilesolve_error wrong; /* the first move that names a tile out of reach */
    bool off_board, spelled_out;
    int blank;
} Play;

typedef struct {
    enum { EMPTY, REMARK, UNSOLVABLE, NUMBER, MOVES } kind;
    size_t length;   /* with its line end */
    uint64_t number; /* alone on the line */
    int words;       /* that are moves */
    bool has_letters;
} Line;

typedef struct {
    Line first;
    size_t start, end, count;
    bool singles; /* each has one move */
} Lines;

/* replay.c */
void restart_play(Play *play);
bool is_solved(const Play *play);
tilesolve_code play_direction(Play *play, int direction, uint64_t times);
bool is_tile(const tilesolve_problem *problem, uint32_t tile, const char *word, size_t length);
/* `way` is the blank's, or NO_DIRECTION for whichever reaches the tile. */
void play_tile(Play *play, const char *name, size_t length, int way);
void reverse_play(Play *play);

/* move_words.c. Each take_ function plays what it reads. */
const char *parse_number(const char *text, uint64_t *number);
const char *next_word(const char *text, const char *end, size_t *length);
void take_tiles(Play *play, const char *text, const char *end);
void take_moves(Play *play, char *text, const char *end, Line *line);
bool says_unsolvable(const char *text, size_t length);
bool is_misspelt_direction(const char *word, size_t length);

/* answer_lines.c. Reads the line `offset` characters ahead. Its length is 0 if there is none. */
Line take_line(Play *play, size_t offset, bool may_pause);

/* answer_object.c. Returns false if no object comes next. */
bool take_object(Play *play, Lines *lines);

#endif
