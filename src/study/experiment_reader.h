/* The printed side of an experiment, from its YAML file. */
#ifndef STUDY_EXPERIMENT_READER_H
#define STUDY_EXPERIMENT_READER_H

#include "format/loader.h"
#include "study/experiment.h"

void read_experiment(struct loader *loader, const char *path, struct experiment *experiment);

#endif
