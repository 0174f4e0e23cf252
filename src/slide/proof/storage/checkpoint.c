#include "slide/proof/storage/checkpoint.h"

#include <errno.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/atomic_file.h"
#include "os/clock.h"

#define MAGIC "tilesolve checkpoint\n"
#define LEAST_SECONDS_BETWEEN_SAVES 1.0
#define SAVING_SHARE 0.01 /* of the time, at most, while memory allows */

enum { FORMAT_VERSION = 1, MAGIC_BYTES = sizeof MAGIC - 1, NUMBER_BYTES = 10, PIECE_BYTES = 16 << 10 };

/* Entries wait for the next save in a sixteenth of the memory, within these limits. */
enum { PASSED_SHARE = 16, LEAST_PASSED = 64 << 10, MOST_PASSED = 16 << 20 };

/* Where entries go: into a checksum, or else into a file. `cause` is the first failure. */
typedef struct {
    XXH3_state_t *sum;
    AtomicFile *file;
    int cause;
} Sink;

static void emit(Sink *sink, const void *bytes, size_t size) {
    if (sink->sum)
        XXH3_64bits_update(sink->sum, bytes, size);
    else if (size && !sink->cause)
        sink->cause = atomic_file_write(sink->file, bytes, size);
}

static void emit_range(Sink *sink, const File *file, uint64_t from, uint64_t end) {
    char piece[PIECE_BYTES];
    for (; from < end && !sink->cause; from += PIECE_BYTES) {
        size_t size = MIN(end - from, PIECE_BYTES);
        sink->cause = file_read(file, from, piece, size);
        if (!sink->cause)
            emit(sink, piece, size);
    }
}

static tilesolve_code fail_damaged(const Checkpoint *checkpoint, tilesolve_error *error) {
    return fail_with(error, TILESOLVE_IO_ERROR, "the checkpoint %s is damaged", checkpoint->path);
}

static tilesolve_code fail_to_write(const Checkpoint *checkpoint, int cause, tilesolve_error *error) {
    if (cause == EWOULDBLOCK)
        return fail_with(error, TILESOLVE_IO_ERROR, "the checkpoint %s is in use by another run",
                         checkpoint->path);
    return fail_with(error, TILESOLVE_IO_ERROR, "cannot write the checkpoint %s: %s", checkpoint->path,
                     strerror(cause));
}

/* These two read at `next` and advance it. They return false if the file does not hold what they read. */
static bool read_number(Checkpoint *checkpoint, uint64_t *number) {
    uint8_t bytes[NUMBER_BYTES];
    Reader reader = {.next = bytes, .left = MIN(checkpoint->file.bytes - checkpoint->next, sizeof bytes)};
    reader.failed = file_read(&checkpoint->file, checkpoint->next, bytes, reader.left) != 0;
    *number = get_number(&reader, UINT64_MAX);
    checkpoint->next += reader.next - bytes;
    return !reader.failed;
}

static bool read_block(Checkpoint *checkpoint, Buffer *block) {
    uint64_t size;
    if (!read_number(checkpoint, &size) ||
        size > MIN(checkpoint->file.bytes - checkpoint->next, SIZE_MAX / 4))
        return false;
    void *bytes = buffer_grow(block, size);
    checkpoint->next += size;
    return bytes && !file_read(&checkpoint->file, checkpoint->next - size, bytes, size);
}

static tilesolve_code check_file(Checkpoint *checkpoint, tilesolve_error *error) {
    char magic[MAGIC_BYTES];
    if (file_read(&checkpoint->file, 0, magic, sizeof magic) || memcmp(magic, MAGIC, sizeof magic) != 0)
        return fail_with(error, TILESOLVE_IO_ERROR, "%s is not a checkpoint", checkpoint->path);
    uint64_t version, checksum;
    checkpoint->next = MAGIC_BYTES;
    if (!read_number(checkpoint, &version) || !read_number(checkpoint, &checksum))
        return fail_damaged(checkpoint, error);
    if (version != FORMAT_VERSION)
        return fail_with(error, TILESOLVE_IO_ERROR, "the checkpoint %s is from another version",
                         checkpoint->path);
    XXH3_state_t sum;
    Sink sink = {.sum = &sum};
    XXH3_64bits_reset(&sum);
    emit_range(&sink, &checkpoint->file, checkpoint->next, checkpoint->file.bytes);
    checkpoint->first = checkpoint->stale = checkpoint->next;
    return sink.cause || XXH3_64bits_digest(&sum) != checksum ? fail_damaged(checkpoint, error)
                                                              : TILESOLVE_OK;
}

/* A missing or empty file is a fresh start. */
static tilesolve_code read_file(Checkpoint *checkpoint, tilesolve_error *error) {
    int cause = checkpoint->lock.held ? 0 : file_lock_take(&checkpoint->lock, checkpoint->path, LOCK_SUFFIX);
    if (cause)
        return fail_to_write(checkpoint, cause, error);
    File file;
    cause = file_open(&file, checkpoint->path);
    if (cause)
        return cause == ENOENT
                   ? TILESOLVE_OK
                   : fail_with(error, TILESOLVE_IO_ERROR, "cannot read the checkpoint %s: %s",
                               checkpoint->path, cause == EINVAL ? "not a file" : strerror(cause));
    checkpoint->file = file;
    tilesolve_code code = file.bytes ? check_file(checkpoint, error) : TILESOLVE_OK;
    if (code || !file.bytes) {
        file_close(&file);
        checkpoint->file.bytes = checkpoint->first = checkpoint->stale = checkpoint->next = 0;
    }
    return code;
}

tilesolve_code checkpoint_open(Checkpoint *checkpoint, char *path, tilesolve_error *error) {
    *checkpoint = (Checkpoint){.path = path};
    if (!path || file_lock_take(&checkpoint->lock, path, LOCK_SUFFIX) != EWOULDBLOCK)
        return TILESOLVE_OK;
    tilesolve_code code = fail_to_write(checkpoint, EWOULDBLOCK, error);
    checkpoint_close(checkpoint);
    return code;
}

static bool are_equal(const Buffer *first, const Buffer *second) {
    return first->size == second->size && memcmp(first->bytes, second->bytes, first->size) == 0;
}

static void put_entry_in_hand(Buffer *buffer, const Checkpoint *checkpoint) {
    if (!checkpoint->board.size)
        return;
    put_block(buffer, checkpoint->board.bytes, checkpoint->board.size);
    put_block(buffer, checkpoint->progress.bytes, checkpoint->progress.size);
}

/* Reads the next entry's progress, if there is an entry. */
static tilesolve_code read_entry(Checkpoint *checkpoint, const Buffer *board, Buffer *progress,
                                 tilesolve_error *error) {
    if (checkpoint->next == checkpoint->file.bytes)
        return TILESOLVE_OK;
    Buffer saved = {0};
    tilesolve_code code = TILESOLVE_OK;
    if (!read_block(checkpoint, &saved) || !read_block(checkpoint, progress))
        code = saved.failed || progress->failed ? fail_no_memory(error) : fail_damaged(checkpoint, error);
    else if (!are_equal(&saved, board))
        code = fail_with(error, TILESOLVE_BAD_INPUT, "the checkpoint %s is for another board, goal or metric",
                         checkpoint->path);
    buffer_free(&saved);
    return code;
}

/* On success `board` is exchanged for the last one. */
static tilesolve_code move_to(Checkpoint *checkpoint, Buffer *board, tilesolve_error *error) {
    uint64_t next = checkpoint->next;
    size_t passed = checkpoint->passed.size;
    Buffer progress = {0};
    tilesolve_code code = read_entry(checkpoint, board, &progress, error);
    put_entry_in_hand(&checkpoint->passed, checkpoint);
    if (code || checkpoint->passed.failed) {
        buffer_free(&progress);
        checkpoint->next = next;
        checkpoint->passed.size = passed;
        checkpoint->passed.failed = false;
        return code ? code : fail_no_memory(error);
    }
    Buffer last = checkpoint->board;
    checkpoint->board = *board;
    *board = last;
    checkpoint_update(checkpoint, progress);
    return TILESOLVE_OK;
}

tilesolve_code checkpoint_reach(Checkpoint *checkpoint, Buffer board, uint64_t memory,
                                tilesolve_error *error) {
    tilesolve_code code = checkpoint->read ? TILESOLVE_OK : read_file(checkpoint, error);
    checkpoint->read = !code;
    checkpoint->most_passed = CLAMP(memory / PASSED_SHARE, LEAST_PASSED, MOST_PASSED);
    if (!code && board.failed)
        code = fail_no_memory(error);
    if (!code && !are_equal(&checkpoint->board, &board))
        code = move_to(checkpoint, &board, error);
    buffer_free(&board);
    return code;
}

void checkpoint_update(Checkpoint *checkpoint, Buffer progress) {
    buffer_free(&checkpoint->progress);
    checkpoint->progress = progress;
    checkpoint->changed = true;
}

bool checkpoint_is_due(const Checkpoint *checkpoint) {
    bool full = checkpoint->passed.size > checkpoint->most_passed && !checkpoint->save_failed;
    return checkpoint->path && (full || clock_seconds() >= checkpoint->next_save);
}

static void emit_entries(Sink *sink, const Checkpoint *checkpoint, const Buffer *in_hand) {
    emit_range(sink, &checkpoint->file, checkpoint->first, checkpoint->stale);
    emit(sink, checkpoint->passed.bytes, checkpoint->passed.size);
    emit(sink, in_hand->bytes, in_hand->size);
    emit_range(sink, &checkpoint->file, checkpoint->next, checkpoint->file.bytes);
}

static int write_file(const Checkpoint *checkpoint, const Buffer *in_hand, Buffer *head) {
    XXH3_state_t sum;
    Sink sink = {.sum = &sum};
    XXH3_64bits_reset(&sum);
    emit_entries(&sink, checkpoint, in_hand);
    put_bytes(head, MAGIC, MAGIC_BYTES);
    put_number(head, FORMAT_VERSION);
    put_number(head, XXH3_64bits_digest(&sum));
    if (sink.cause || head->failed || in_hand->failed)
        return sink.cause ? sink.cause : ENOMEM;
    AtomicFile file;
    sink = (Sink){.file = &file, .cause = atomic_file_open(&file, checkpoint->path)};
    if (sink.cause)
        return sink.cause;
    emit(&sink, head->bytes, head->size);
    emit_entries(&sink, checkpoint, in_hand);
    if (!sink.cause)
        return atomic_file_commit(&file, true);
    atomic_file_discard(&file);
    return sink.cause;
}

/* If the new file cannot be opened, the old one and the entries in memory still say the same. */
static void follow_new_file(Checkpoint *checkpoint, size_t head_bytes, size_t bytes_in_hand) {
    File file;
    if (file_open(&file, checkpoint->path))
        return;
    if (checkpoint->file.bytes)
        file_close(&checkpoint->file);
    checkpoint->file = file;
    checkpoint->stale = head_bytes + checkpoint->stale - checkpoint->first + checkpoint->passed.size;
    checkpoint->first = head_bytes;
    checkpoint->next = checkpoint->stale + bytes_in_hand;
    checkpoint->passed.size = 0;
}

tilesolve_code checkpoint_save(Checkpoint *checkpoint, tilesolve_error *error) {
    double start = clock_seconds();
    Buffer head = {0}, in_hand = {0};
    put_entry_in_hand(&in_hand, checkpoint);
    int cause = write_file(checkpoint, &in_hand, &head);
    if (!cause)
        follow_new_file(checkpoint, head.size, in_hand.size);
    buffer_free(&head);
    buffer_free(&in_hand);
    double now = clock_seconds();
    checkpoint->next_save = now + MAX(LEAST_SECONDS_BETWEEN_SAVES, (now - start) / SAVING_SHARE);
    checkpoint->changed = checkpoint->save_failed = cause;
    return cause ? fail_to_write(checkpoint, cause, error) : TILESOLVE_OK;
}

void checkpoint_close(Checkpoint *checkpoint) {
    if (checkpoint->changed)
        checkpoint_save(checkpoint, NULL);
    if (checkpoint->file.bytes)
        file_close(&checkpoint->file);
    file_lock_release(&checkpoint->lock);
    buffer_free(&checkpoint->passed);
    buffer_free(&checkpoint->board);
    buffer_free(&checkpoint->progress);
    free(checkpoint->path);
    *checkpoint = (Checkpoint){0};
}
