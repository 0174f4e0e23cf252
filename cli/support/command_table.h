/* Every command, option and judge, described once. The parser, --help, the man page and the completions are
 * all made from these tables. */
#ifndef CLI_SUPPORT_COMMAND_TABLE_H
#define CLI_SUPPORT_COMMAND_TABLE_H

#include "support/messages.h"

typedef enum {
    COMMAND_SOLVE,
    COMMAND_MERGE,
    COMMAND_JUDGE,
    COMMAND_READ,
    COMMAND_VERIFY,
    COMMAND_SHUFFLE,
    COMMAND_SHORTEN,
    COMMAND_REVIEW,
    COMMAND_APPLY,
    COMMAND_ESTIMATE,
    COMMAND_SHOW,
    COMMAND_PLAY,
    COMMAND_CENSUS,
    COMMAND_TABLES,
    COMMAND_HELP,
    COMMAND_COUNT
} CommandId;

enum { MOST_EXAMPLES = 5, ANY_NUMBER = 1 << 30 };

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int fewest, most;     /* operands */
    const char *words;    /* what the first operand may be, with spaces between; NULL for a file or size */
    const char *summary;
    const char *description;
    struct {
        const char *arguments, *purpose;
    } examples[MOST_EXAMPLES];
} CommandInfo;

typedef enum {
    OPTION_TIME,
    OPTION_WIDTH,
    OPTION_OPTIMAL,
    OPTION_ALL,
    OPTION_GAME,
    OPTION_GOAL,
    OPTION_LABEL,
    OPTION_METRIC,
    OPTION_LETTERS,
    OPTION_STYLE,
    OPTION_PATH,
    OPTION_BACKWARD,
    OPTION_RULE,
    OPTION_MAX_MOVES,
    OPTION_FEWEST,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_DISTANCE,
    OPTION_WALK,
    OPTION_UNIQUE,
    OPTION_TABLES,
    OPTION_OUTPUT,
    OPTION_SOLVE,
    OPTION_DELAY,
    OPTION_FORMAT,
    OPTION_SIZE,
    OPTION_REFERENCE,
    OPTION_CORNERS,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_CHECKPOINT,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_TOTAL
} OptionId;

typedef enum { FOR_BOTH_GAMES, FOR_SLIDING, FOR_MERGING } GameScope;

typedef struct {
    const char *name;
    const char *value; /* its placeholder, or NULL for a flag */
    unsigned commands; /* a bit for each CommandId that takes it */
    const char *help;
    const char *words; /* the named values, in the order of their enum, with spaces between */
    GameScope scope;
    char letter;
} OptionInfo;

extern const CommandInfo command_table[COMMAND_COUNT];
extern const OptionInfo option_table[OPTION_TOTAL];

#define COMMAND_NAMES                                                                                        \
    "solve merge judge read verify shuffle shorten review apply estimate show play census tables help"

/* Paragraphs that hold for every command: pairs of a heading and a text, ended by NULL. */
extern const char *const general_notes[];

static inline bool takes_option(CommandId command, OptionId option) {
    return option_table[option].commands >> command & 1;
}

#endif
