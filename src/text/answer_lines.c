/* What one line of an answer holds: moves after any label, a figure, the board, or a remark. */
#include "text/answers.h"

/* A # before a digit numbers a case, unless it begins the line. */
static char *find_comment(char *text) {
    char *at = text;
    while (*at != '\n' && !(*at == '#' && (at == text || !is_digit(at[1]))) && !(*at == '/' && at[1] == '/'))
        at++;
    return at;
}

/* After the last colon or equals sign, or an index such as "3.". */
static char *skip_label(char *text, const char *end) {
    char *at = text + strspn(text, DIGITS);
    text = at > text && at < end && strchr(".)", *at) && at[1] == ' ' ? at + 1 : text;
    for (; at < end; at++)
        text = *at == ':' || (*at == '=' && at[1] != '>') ? at + 1 : text;
    return text;
}

/* Solvers often print the board between moves. Returns where it ends if it begins at `offset`, or 0. */
static size_t skip_position(Play *play, size_t offset) {
    const tilesolve_board *board = &play->problem->board;
    int count = play->merging || play->backward ? 0 : board->rows * board->cols, cell = 0;
    for (int lines = 0; cell < count && lines <= 2 * board->rows && (cell || !lines); lines++) {
        const char *text = source_peek(&play->reader->scanner.source, offset, true);
        if (!text)
            return 0;
        for (size_t length; *text != '\n'; text += MAX(length, 1), offset += MAX(length, 1)) {
            if (!(length = word_length(text)) || (length > 1 && strspn(text, "+-") == length))
                continue;
            Token token;
            make_token(&token, text, length);
            uint32_t tile = cell < count ? play->reader->board_cells[cell++] : TILESOLVE_WALL;
            if (tile ? !is_tile(play->problem, tile, text, length) : !is_blank(&token))
                return 0;
        }
        offset++;
    }
    return count && cell == count ? offset : 0;
}

/* A labelled number, such as "Nodes: 12", or a bare time. */
static bool is_figure(const char *line, const char *text, const char *end) {
    const char *word = text + strspn(text, SPACES);
    size_t length = word < end ? end - word : 0;
    if (length > 2 && strspn(word, DIGITS ".") == length && memchr(word, '.', length - 1))
        return true;
    if (!role_of(line, text - line) || strcspn(line, DIGITS) < (size_t)(text - line) ||
        memchr(text, '[', end - text))
        return false;
    Survey value = survey(text, MIN(end - text, 64));
    return value.width == 1 && !value.words && !value.letters;
}

/* A line with no words is no empty answer if it has a comment, a bare label, or part of a list or a fence. */
static bool is_markup(const char *line, const char *text, const char *end) {
    int depth = 0;
    for (const char *at = line; at < end; at++)
        depth += (*at == '[') - (*at == ']');
    return *end != '\n' || (text > line && text + strcspn(text, "[\n") >= end) || depth ||
           strchr("],-`", text[strspn(text, " \t\"'([")]);
}

static uint64_t line_number(const Source *source, size_t offset) {
    uint64_t line = source->line;
    for (size_t at = 0; at < offset; at++)
        line += source->text[source->start + at] == '\n';
    return line;
}

/* A mistyped move must not pass for a remark. */
static void pass_over(Play *play, size_t offset, const char *text, const char *end) {
    Scanner *scanner = &play->reader->scanner;
    const char *line = current_line(scanner) + offset;
    size_t length, more;
    const char *word = next_word(text, end, &length);
    if (word && is_misspelt_direction(word, length) && !next_word(word + length, end, &more))
        fail_reading(play->reader, line_number(&scanner->source, offset),
                     "move %zu is '%.*s', not one of up, down, left, right", play->reader->move_count + 1,
                     (int)length, word);
    else if (scanner->note && strcspn(line, "aeiouAEIOU\n") < (size_t)(end - line) &&
             !(scanner->notes_given & 1U << NOTE_TEXT))
        note_skipped_at(scanner, NOTE_TEXT, line_number(&scanner->source, offset), line, end - line);
}

Line take_line(Play *play, size_t offset, bool may_pause) {
    Source *source = &play->reader->scanner.source;
    char *first = source_peek(source, offset, may_pause);
    if (!first)
        return (Line){0};
    size_t label = skip_label(first, find_comment(first)) - first;
    size_t position_end = skip_position(play, offset + label);
    if (position_end)
        return (Line){.kind = REMARK, .length = position_end - offset};
    first = source_peek(source, offset, may_pause);
    char *text = first + label, *end = find_comment(first);
    Line line = {.length = strcspn(first, "\n") + 1};
    unsigned role = role_of(first, label);
    const char *word = text + strspn(text, " \t\"'([");
    if (says_unsolvable(word, word < end ? end - word : 0))
        line.kind = UNSOLVABLE;
    else if (is_figure(first, text, end) || (role & (START | GOAL) && !(role & ANSWER)))
        line.kind = REMARK;
    else
        take_moves(play, text, end, &line);
    if (play->reader->error.code)
        play->reader->error.line = line_number(source, offset);
    if (line.kind == EMPTY && is_markup(first, text, end))
        line.kind = REMARK;
    if (line.kind == REMARK)
        pass_over(play, offset, text, end);
    return line;
}
