/* A checkpoint file: how far each board of a batch has got, in the batch's order. Only the boards reached
 * since the last save are in memory. A save copies the others from the last file. */
#ifndef PROOF_STORAGE_CHECKPOINT_H
#define PROOF_STORAGE_CHECKPOINT_H

#include "os/file_lock.h"
#include "os/files.h"
#include "slide/proof/storage/serialize.h"

/* Starts zeroed, which is off. */
typedef struct {
    char *path;
    FileLock lock;
    bool read, changed, save_failed;
    File file; /* as last read or saved; open unless it has no bytes */
    uint64_t first, stale,
        next;               /* offsets of its first entry, the first that is outdated, the first unreached */
    Buffer passed;          /* entries in place of the outdated ones, but for the last */
    Buffer board, progress; /* the last: the board in hand */
    uint64_t most_passed;   /* bytes at which a save is due */
    double next_save;
} Checkpoint;

/* Takes over `path`, and locks the file until it is closed. Fails only if another run holds it. */
tilesolve_code checkpoint_open(Checkpoint *checkpoint, char *path, tilesolve_error *error);

/* Takes over `board` and moves on to it. `checkpoint->progress` is then what was saved for it: nothing if it
 * is new. Fails if the file is damaged, or has another board in this one's place. */
tilesolve_code checkpoint_reach(Checkpoint *checkpoint, Buffer board, uint64_t memory,
                                tilesolve_error *error);

/* Takes over `progress` as that of the board in hand. */
void checkpoint_update(Checkpoint *checkpoint, Buffer progress);

bool checkpoint_is_due(const Checkpoint *checkpoint);

/* Replaces the file whole, and sets the time of the next save. */
tilesolve_code checkpoint_save(Checkpoint *checkpoint, tilesolve_error *error);

/* Saves any change if it can, and turns the checkpoint off. */
void checkpoint_close(Checkpoint *checkpoint);

#endif
