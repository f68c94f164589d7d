/* What the commands that keep cores busy share. */
#ifndef CLI_LONG_RUN_H
#define CLI_LONG_RUN_H

unsigned all_cores(void);

typedef void progress_shower(const char *stage, double share);

/* Draws a bar on standard error; NULL if that is no terminal. */
progress_shower *progress_bar(void);
void clear_progress(void);

#endif
