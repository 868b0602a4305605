/* Positions as the network's inputs, for the trainer, so that those are defined in one place.
 * train/net/rows.py reads them from the standard output. */
#ifndef TRAIN_TUNE_ROWS_H
#define TRAIN_TUNE_ROWS_H

#include "train/tune/samples.h"

enum { ROW_LABELS = 6 };

void row_write_heading(void);
/* False if writing fails. */
bool row_write(const Position *position, const int labels[ROW_LABELS]);

#endif
