/* An answer in a JSON object. */
#include "text/answers.h"
#include "text/json.h"

enum { MOST_BEFORE_OBJECT = 256 };

/* How likely a member is to be the moves. */
typedef enum { NOT_MOVES, NULL_ANSWER, SOME_ANSWER, NAMED_MOVES } Rank;

typedef struct {
    Member moves, inner; /* the likeliest, and the first that holds objects */
    Rank rank;
    uint64_t value;
} Found;

static Rank rank_of(const Member *member) {
    size_t length = member->end - member->value;
    bool is_null = is_among(member->value, length, "null none");
    if (!(role_of(member->key, member->key_length) & ANSWER) || !(is_null || strchr("\"[", *member->value)) ||
        is_among(member->key, member->key_length, "date* time* saved* exported* optimal"))
        return NOT_MOVES;
    if (is_among(member->key, member->key_length, "moves"))
        return NAMED_MOVES;
    bool has_boards = survey(member->value, MIN(length, 256)).blanks;
    return is_null ? NULL_ANSWER : has_boards ? NOT_MOVES : SOME_ANSWER;
}

static void find_moves(const Member *member, void *context) {
    Found *found = context;
    Rank rank = rank_of(member);
    if (rank > found->rank) {
        found->moves = *member;
        found->rank = rank;
    } else if (!found->inner.key && *member->value != '"' &&
               memchr(member->value, '{', member->end - member->value)) {
        found->inner = *member;
    }
    if (is_among(member->key, member->key_length, "value"))
        parse_number(member->value, &found->value);
}

static void take_member(Play *play, const Found *found, Line *line) {
    const Member *moves = &found->moves;
    if (!strchr("\"[", *moves->value) || says_unsolvable(moves->value, moves->end - moves->value)) {
        line->kind = UNSOLVABLE;
        return;
    }
    take_moves(play, moves->value, moves->end, line);
    if (line->kind == REMARK)
        fail_reading(play->reader, play->reader->line, "the moves are not letters, words or tiles");
    play->reader->answer.value = found->value;
}

/* An object that has no moves gives way to the objects inside it. */
bool take_object(Play *play, Lines *lines) {
    Source *source = &play->reader->scanner.source;
    size_t offset = 0;
    char *text = source_peek(source, 0, false);
    while (text && strchr(SPACES "\n[],", *text) && offset < MOST_BEFORE_OBJECT)
        text = source_peek(source, ++offset, true);
    Found found = {0};
    size_t length = text && *text == '{' ? visit_members(source, offset, find_moves, &found) : 0;
    if (!length || !memchr(text = source_peek(source, offset, false), ':', length))
        return false;
    const char *rest = text + length + strspn(text + length, SPACES ",]");
    *lines = (Lines){.end = offset + (rest - text) + (*rest == '\n')};
    if (found.rank) {
        take_member(play, &found, &lines->first);
    } else if (found.inner.key) {
        erase(found.inner.end, text + length - found.inner.end);
        *lines = (Lines){.first.kind = REMARK, .end = offset + (found.inner.value - text)};
    } else {
        fail_reading(play->reader, play->reader->line, "the object has no \"moves\"");
    }
    return true;
}
