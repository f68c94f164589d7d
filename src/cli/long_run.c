#include "cli/long_run.h"

#include <stdio.h>
#include <unistd.h>

#include "base/common.h"
#include "study/parallel.h"

enum { BAR_WIDTH = 30 };

unsigned all_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

    return (unsigned)MAX(MIN(cores, MOST_JOBS), 1);
}

static void show_progress(const char *stage, double share)
{
    fprintf(stderr, "\r[%-*.*s] %-24s", BAR_WIDTH, (int)(share * BAR_WIDTH),
            "##############################", stage);
}

progress_shower *progress_bar(void)
{
    return isatty(STDERR_FILENO) ? show_progress : NULL;
}

void clear_progress(void)
{
    if (progress_bar())
        fprintf(stderr, "\r%*s\r", 2 * BAR_WIDTH, "");
}
