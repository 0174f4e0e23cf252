/* A checkpoint file: how far each board of a batch has got, in the batch's order. */
#ifndef PROOF_STORAGE_CHECKPOINT_H
#define PROOF_STORAGE_CHECKPOINT_H

#include "slide/proof/storage/serialize.h"

typedef struct {
    Buffer board, progress;
} CheckpointEntry;

/* Starts zeroed, which is off. */
typedef struct {
    char *path;
    bool read, changed;
    CheckpointEntry *entries;
    size_t count;
    size_t reached; /* entries that this run has come to; the last of them is the board in hand */
    double next_save;
} Checkpoint;

/* Moves on to a board, and gives what was saved for it: nothing if it is new. Fails if the file is damaged,
 * or has another board in this one's place. */
tilesolve_code checkpoint_reach(Checkpoint *checkpoint, const Puzzle *puzzle, tilesolve_metric metric,
                                Reader *progress, tilesolve_error *error);

/* Takes over `progress` as that of the board in hand. */
void checkpoint_update(Checkpoint *checkpoint, Buffer progress);

bool checkpoint_is_due(const Checkpoint *checkpoint);

/* Replaces the file whole, and sets the time of the next save. */
tilesolve_code checkpoint_save(Checkpoint *checkpoint, tilesolve_error *error);

/* Saves any change if it can, and turns the checkpoint off. */
void checkpoint_close(Checkpoint *checkpoint);

#endif
