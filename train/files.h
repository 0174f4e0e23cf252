/* Networks on disk. Both functions exit on failure. */
#ifndef TRAIN_FILES_H
#define TRAIN_FILES_H

#include "model.h"

void load_model(Model *model, const char *path);

/* By way of a temporary name, so that a kill leaves the last checkpoint whole. */
void save_model(const Model *model, const char *path);

#endif
