#include "slide/proof/storage/checkpoint.h"

#include <errno.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/clock.h"
#include "os/files.h"

#define MAGIC "tilesolve checkpoint\n"
#define LEAST_SECONDS_BETWEEN_SAVES 1.0
#define SAVING_SHARE 0.01 /* of the time, at most */

enum { FORMAT_VERSION = 1, MAGIC_BYTES = sizeof MAGIC - 1 };

static void drop_entries(Checkpoint *checkpoint) {
    for (size_t i = 0; i < checkpoint->count; i++) {
        buffer_free(&checkpoint->entries[i].board);
        buffer_free(&checkpoint->entries[i].progress);
    }
    checkpoint->count = 0;
}

static bool add_entry(Checkpoint *checkpoint, Reader board, Reader progress) {
    size_t count = checkpoint->count;
    if ((count & (count - 1)) == 0) {
        CheckpointEntry *entries = realloc(checkpoint->entries, (2 * count + 1) * sizeof *entries);
        if (!entries)
            return false;
        checkpoint->entries = entries;
    }
    CheckpointEntry *entry = &checkpoint->entries[checkpoint->count++];
    *entry = (CheckpointEntry){0};
    put_bytes(&entry->board, board.next, board.left);
    put_bytes(&entry->progress, progress.next, progress.left);
    return !entry->board.failed && !entry->progress.failed;
}

/* `reader` starts after the magic. */
static tilesolve_code read_entries(Checkpoint *checkpoint, Reader reader, tilesolve_error *error) {
    uint64_t version = get_number(&reader, UINT64_MAX), checksum = get_number(&reader, UINT64_MAX);
    if (!reader.failed && version != FORMAT_VERSION)
        return fail_with(error, TILESOLVE_IO_ERROR, "the checkpoint %s is from another version",
                         checkpoint->path);
    if (reader.failed || XXH3_64bits(reader.next, reader.left) != checksum)
        return fail_with(error, TILESOLVE_IO_ERROR, "the checkpoint %s is damaged", checkpoint->path);
    while (reader.left && !reader.failed) {
        Reader board = get_block(&reader);
        if (!add_entry(checkpoint, board, get_block(&reader)))
            return fail_no_memory(error);
    }
    return TILESOLVE_OK;
}

static tilesolve_code read_contents(Checkpoint *checkpoint, const File *file, tilesolve_error *error) {
    char magic[MAGIC_BYTES];
    if (file_read(file, 0, magic, sizeof magic) || memcmp(magic, MAGIC, sizeof magic) != 0)
        return fail_with(error, TILESOLVE_IO_ERROR, "%s is not a checkpoint", checkpoint->path);
    Buffer contents = {0};
    void *bytes = file->bytes < SIZE_MAX / 4 ? buffer_grow(&contents, file->bytes - MAGIC_BYTES) : NULL;
    if (!bytes)
        return fail_no_memory(error);
    contents.failed = file_read(file, MAGIC_BYTES, bytes, contents.size) != 0;
    tilesolve_code code = read_entries(checkpoint, reader_of(&contents), error);
    buffer_free(&contents);
    return code;
}

/* A missing or empty file is a fresh start. */
static tilesolve_code read_file(Checkpoint *checkpoint, tilesolve_error *error) {
    File file;
    int cause = file_open(&file, checkpoint->path);
    if (cause)
        return cause == ENOENT
                   ? TILESOLVE_OK
                   : fail_with(error, TILESOLVE_IO_ERROR, "cannot read the checkpoint %s: %s",
                               checkpoint->path, cause == EINVAL ? "not a file" : strerror(cause));
    tilesolve_code code = file.bytes ? read_contents(checkpoint, &file, error) : TILESOLVE_OK;
    file_close(&file);
    if (code)
        drop_entries(checkpoint);
    return code;
}

static bool entry_is_for(const CheckpointEntry *entry, const Buffer *board) {
    return entry->board.size == board->size && memcmp(entry->board.bytes, board->bytes, board->size) == 0;
}

static tilesolve_code find_entry(Checkpoint *checkpoint, const Buffer *board, tilesolve_error *error) {
    size_t next = checkpoint->reached;
    if (next && entry_is_for(&checkpoint->entries[next - 1], board))
        return TILESOLVE_OK;
    if (next == checkpoint->count && !add_entry(checkpoint, reader_of(board), (Reader){0}))
        return fail_no_memory(error);
    if (!entry_is_for(&checkpoint->entries[next], board))
        return fail_with(error, TILESOLVE_BAD_INPUT, "the checkpoint %s is for another board, goal or metric",
                         checkpoint->path);
    checkpoint->reached++;
    return TILESOLVE_OK;
}

tilesolve_code checkpoint_reach(Checkpoint *checkpoint, const Puzzle *puzzle, tilesolve_metric metric,
                                Reader *progress, tilesolve_error *error) {
    tilesolve_code code = checkpoint->read ? TILESOLVE_OK : read_file(checkpoint, error);
    if (code)
        return code;
    checkpoint->read = true;
    Buffer board = {0};
    put_puzzle(&board, puzzle, metric);
    code = board.failed ? fail_no_memory(error) : find_entry(checkpoint, &board, error);
    buffer_free(&board);
    if (!code)
        *progress = reader_of(&checkpoint->entries[checkpoint->reached - 1].progress);
    return code;
}

void checkpoint_update(Checkpoint *checkpoint, Buffer progress) {
    Buffer *kept = &checkpoint->entries[checkpoint->reached - 1].progress;
    buffer_free(kept);
    *kept = progress;
    checkpoint->changed = true;
}

bool checkpoint_is_due(const Checkpoint *checkpoint) {
    return checkpoint->path && clock_seconds() >= checkpoint->next_save;
}

static int write_file(const char *path, const Buffer *head, const Buffer *body) {
    Draft draft;
    int cause = head->failed || body->failed ? ENOMEM : draft_open(&draft, path);
    if (cause)
        return cause;
    cause = draft_write(&draft, head->bytes, head->size);
    if (!cause)
        cause = draft_write(&draft, body->bytes, body->size);
    if (!cause)
        return draft_commit(&draft, true);
    draft_discard(&draft);
    return cause;
}

tilesolve_code checkpoint_save(Checkpoint *checkpoint, tilesolve_error *error) {
    double start = clock_seconds();
    Buffer head = {0}, body = {0};
    for (const CheckpointEntry *entry = checkpoint->entries; entry < checkpoint->entries + checkpoint->count;
         entry++) {
        put_block(&body, entry->board.bytes, entry->board.size);
        put_block(&body, entry->progress.bytes, entry->progress.size);
    }
    put_bytes(&head, MAGIC, MAGIC_BYTES);
    put_number(&head, FORMAT_VERSION);
    put_number(&head, XXH3_64bits(body.bytes, body.size));
    int cause = write_file(checkpoint->path, &head, &body);
    buffer_free(&head);
    buffer_free(&body);
    double now = clock_seconds();
    checkpoint->next_save = now + MAX(LEAST_SECONDS_BETWEEN_SAVES, (now - start) / SAVING_SHARE);
    checkpoint->changed = cause;
    return cause ? fail_with(error, TILESOLVE_IO_ERROR, "cannot write the checkpoint %s: %s",
                             checkpoint->path, strerror(cause))
                 : TILESOLVE_OK;
}

void checkpoint_close(Checkpoint *checkpoint) {
    if (checkpoint->changed)
        checkpoint_save(checkpoint, NULL);
    drop_entries(checkpoint);
    free(checkpoint->entries);
    free(checkpoint->path);
    *checkpoint = (Checkpoint){0};
}
