/* The words of an answer: letters, runs, directions, arrows, the tiles moved, or tiles with their ways. */
#include "text/answers.h"

#define FILLERS "move moves tile tiles slide push blank the then and step steps to dir direction action"

static const char *const direction_words[DIRECTIONS] = {"up", "down", "left", "right"};

typedef enum { WORD_NAME, WORD_DIRECTIONS, WORD_NUMBER, WORD_FILLER, WORD_OTHER } WordKind;

typedef struct {
    int names, directions, numbers, fillers, prose;
    uint64_t number;   /* the last */
    const char *stray; /* the first character that is neither a move nor prose */
} WordCounts;

const char *parse_number(const char *text, uint64_t *number) {
    for (*number = 0; is_digit(*text); text++)
        *number = MIN(*number * 10 + (uint64_t)(*text - '0'), UINT64_MAX / 16);
    return text;
}

const char *next_word(const char *text, const char *end, size_t *length) {
    while (text < end && (strchr(SEPARATORS, *text) || (*text == '-' && !is_letter(text[1]))))
        text++;
    for (*length = 0; text + *length < end && !strchr(SEPARATORS, text[*length]);)
        if (text[++*length] == '-' && is_digit(*text))
            break;
    return *length ? text : NULL;
}

/* Plays letters, runs and words up to the first character that is none, or only looks for that. */
static const char *take_directions(Play *play, const char *text, const char *end, bool playing) {
    bool turned = play->letters == TILESOLVE_LETTERS_TILE && !play->merging;
    for (; text < end && !play->reader->error.code; text += text < end && *text == '-') {
        const char *letter = strchr("udlr", lower_case(*text));
        if (!letter)
            break;
        int direction = (int)(letter - "udlr");
        const char *word = direction_words[direction];
        bool is_word =
            lower_case(text[1]) == word[1] && is_among(text, MIN(strlen(word), (size_t)(end - text)), word);
        text += is_word ? strlen(word) : 1;
        text += is_word && is_among(text, end - text, "ward*") ? 4 + (lower_case(text[4]) == 's') : 0;
        play->spelled_out |= is_word;
        uint64_t times = 1;
        text = is_digit(*text) ? parse_number(text, &times) : text;
        if (playing)
            play_direction(play, turned ? opposite(direction) : direction, times);
    }
    return text;
}

static bool is_name(const tilesolve_problem *problem, const char *word, size_t length) {
    for (uint32_t tile = 1; problem->names && !is_digit(*word) && tile < problem->name_count; tile++)
        if (is_tile(problem, tile, word, MIN(length, strcspn(word, "@" SEPARATORS))))
            return true;
    return false;
}

/* Of two alike tiles, red@U is the one that the blank goes up to. */
static void take_tile(Play *play, const char *word, size_t length) {
    size_t name = MIN(length, strcspn(word, "@" SEPARATORS));
    const char *letter = name < length ? strchr("udlr", lower_case(word[name + 1])) : NULL;
    int way = letter ? (int)(letter - "udlr") ^ play->backward : NO_DIRECTION;
    play_tile(play, word, letter ? name : length, way);
}

/* Tiles that end at the board are undone from the last. */
void take_tiles(Play *play, const char *text, const char *end) {
    size_t length;
    for (const char *at = play->backward ? end : text, *word; play->backward ? at > text : at < end;) {
        const char *stop = at;
        while (play->backward && --at > text && !strchr(SEPARATORS, at[-1]))
            continue;
        word = next_word(at, play->backward ? stop : end, &length);
        at = play->backward ? at : word ? word + length : end;
        if (word && (is_digit(*word) || is_name(play->problem, word, length)))
            take_tile(play, word, length);
    }
    if (play->backward)
        reverse_play(play);
}

static WordKind kind_of(Play *play, const char *word, size_t length) {
    uint64_t number;
    bool are_directions = take_directions(play, word, word + length, false) == word + length;
    if (is_name(play->problem, word, length) &&
        (!are_directions || play->letters == TILESOLVE_LETTERS_NUMBERS))
        return WORD_NAME;
    if (are_directions)
        return WORD_DIRECTIONS;
    if (is_digit(*word) && (parse_number(word, &number) == word + length || memchr(word, '@', length)))
        return WORD_NUMBER;
    return is_among(word, length, FILLERS) ? WORD_FILLER : WORD_OTHER;
}

/* A word that is mostly not moves, as opposed to moves with a mistake. */
static bool is_remark_word(const char *word, size_t length) {
    size_t others = 0;
    for (size_t i = 0; i < length; i++)
        others += !strchr("udlrUDLR" DIGITS, word[i]);
    return length > 1 && 2 * others >= length;
}

/* A direction with a letter wrong, missing, extra or out of place; or a point of the compass. */
bool is_misspelt_direction(const char *word, size_t length) {
    for (int direction = 1; direction < DIRECTIONS; direction++) {
        const char *right = direction_words[direction];
        size_t shared = 0;
        for (size_t i = 0; i < length; i++)
            shared += strchr(right, lower_case(word[i])) != NULL;
        if (lower_case(*word) == *right && shared + 1 >= MAX(length, strlen(right)))
            return !is_among(word, length, "done");
    }
    return is_among(word, length, "north south east west");
}

static WordCounts count_words(Play *play, const char *text, const char *end) {
    WordCounts counts = {0};
    size_t length;
    for (const char *word = text; (word = next_word(word, end, &length)); word += length) {
        WordKind kind = kind_of(play, word, length);
        counts.names += kind == WORD_NAME;
        counts.directions += kind == WORD_DIRECTIONS;
        counts.numbers += kind == WORD_NUMBER;
        counts.fillers += kind == WORD_FILLER;
        if (kind == WORD_NUMBER)
            parse_number(word, &counts.number);
        else if (kind == WORD_FILLER)
            counts.prose += is_among(word, length, counts.numbers ? "move* step*" : "step");
        if (kind != WORD_OTHER)
            continue;
        bool is_prose = is_remark_word(word, length) || (counts.numbers && lower_case(*word) == 's');
        if (is_prose && !counts.directions)
            counts.prose++;
        else if (!counts.stray)
            counts.stray = take_directions(play, word, word + length, false);
    }
    return counts;
}

/* Arrows are moves, unless they stand between or beside other moves. */
static void respell_arrows(Play *play, char *text, const char *end) {
    static const char arrows[DIRECTIONS][4] = {"\u2191", "\u2193", "\u2190", "\u2192"};
    if (!memchr(text, *arrows[0], end - text))
        return;
    WordCounts counts = count_words(play, text, end);
    bool are_marks = counts.directions || counts.names || (counts.numbers > 1 && is_digit(end[-1]));
    for (char *at = text; at + 3 <= end; at++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (!memcmp(at, arrows[direction], 3)) {
                erase(at, 3);
                at[2] = are_marks ? ' ' : MOVE_LETTERS[direction];
            }
}

/* Each number is a tile, and the direction after it is the way that it goes. */
static void take_pairs(Play *play, const char *text, const char *end) {
    size_t length, tile_length = 0;
    const char *tile = NULL;
    for (const char *word = text; (word = next_word(word, end, &length)); word += length) {
        WordKind kind = kind_of(play, word, length);
        if (kind == WORD_NUMBER || kind == WORD_NAME) {
            tile = word;
            tile_length = length;
        } else if (kind == WORD_DIRECTIONS && tile &&
                   (length == 1 || is_among(word, length, "up* down* left* right*"))) {
            play_tile(play, tile, tile_length, opposite((int)(strchr("udlr", lower_case(*word)) - "udlr")));
            tile = NULL;
        } else if (kind == WORD_DIRECTIONS) {
            fail_reading(play->reader, play->reader->line, "each direction must follow its tile");
        }
    }
}

/* Plays the directions before `end`. Returns whether each number beside them is a move's or the board's
 * number, their length, or the value that they make. */
static bool take_numbered_directions(Play *play, const char *text, const char *end) {
    tilesolve_reader *reader = play->reader;
    size_t length, before = reader->move_count, others = 0;
    uint64_t number, other = 0;
    bool indexed = false;
    for (const char *word = text; (word = next_word(word, end, &length)); word += length) {
        size_t count = reader->move_count, next_length;
        if (take_directions(play, word, word + length, false) >= word + length)
            take_directions(play, word, word + length, true);
        if (parse_number(word, &number) != word + length)
            continue;
        bool leads = next_word(word + length, end, &next_length);
        bool is_index = leads && (number == count || number == count + 1 ||
                                  (!count && number == reader->boards_read + 1));
        play->saw_pair |= leads;
        indexed |= is_index && count > before;
        others += !is_index || play->merging;
        other = !is_index || play->merging ? number : other;
    }
    if (play->merging && others)
        reader->answer.value = other;
    return !others || (others == 1 && (play->merging || (!indexed && other == reader->move_count - before)));
}

static int kind_of_line(const WordCounts *counts, int words) {
    bool has_moves = counts->names || counts->directions;
    bool is_sentence = counts->prose ? counts->numbers <= counts->prose + counts->fillers + 1
                                     : counts->fillers && !counts->numbers;
    if ((is_sentence && !has_moves) || (counts->prose && counts->stray))
        return REMARK;
    if (!words && !counts->stray)
        return EMPTY;
    return counts->numbers == 1 && !has_moves ? NUMBER : MOVES;
}

void take_moves(Play *play, char *text, const char *end, Line *line) {
    tilesolve_reader *reader = play->reader;
    respell_arrows(play, text, end);
    WordCounts counts = count_words(play, text, end);
    const char *stray = counts.stray;
    line->number = counts.number;
    line->words = counts.directions ? counts.directions : counts.numbers + counts.names;
    line->has_letters = counts.directions && (!counts.names || counts.names == counts.directions);
    line->kind = kind_of_line(&counts, line->words);
    if (line->kind <= REMARK)
        return;
    bool is_sound = !play->merging || counts.numbers < 2;
    if (!stray && line->has_letters && (counts.names || (play->in_pairs && counts.numbers)))
        take_pairs(play, text, end);
    else if (line->has_letters || stray || play->merging)
        is_sound &= take_numbered_directions(play, text, stray ? stray : end);
    else
        take_tiles(play, text, end);
    if (stray && !is_digit(*stray)) {
        Token character;
        make_token(&character, stray, *stray & 0x80 ? strcspn(stray, SEPARATORS) : 1);
        fail_reading(reader, reader->line, "move %zu is '%s', not one of U, D, L, R", reader->move_count + 1,
                     character.text);
    } else if (stray || !is_sound) {
        fail_reading(reader, reader->line,
                     "the moves mix letters and numbers; a run has its length after the letter, as in R2, "
                     "and a tile comes before the way that it slides, as in 7 left");
    }
}

bool says_unsolvable(const char *text, size_t length) {
    bool denies = false;
    const char *end = text + MIN(length, 80), *word = text;
    for (; (word = next_word(word, end, &length)); word += length) {
        if (is_among(word, length,
                     word == text ? "unsolvable* impossible* null"
                     : denies     ? "solvable* solution*"
                                  : "unsolvable*"))
            return true;
        denies = is_among(word, length, "no not");
    }
    return false;
}
