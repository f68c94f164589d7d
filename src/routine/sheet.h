/* A spreadsheet's page of several tables, each under a title and a row of headings. */
#ifndef ROUTINE_SHEET_H
#define ROUTINE_SHEET_H

#include "base/csv.h"
#include "base/decimal.h"
#include "base/loader.h"

struct section {
    struct place at; /* of its title; line 0 if the sheet lacks it */
    const struct row *headings;
    VECTOR(const struct row *) rows;
};

/* Fills one section for each title. The separator is whichever gives headings. */
void read_sheet(struct loader *loader, const struct source *source, const char *const *titles,
                size_t count, struct section *sections);
/* Reports headings that are not among the columns or stand twice, and cells under none. */
void check_columns(struct loader *loader, const struct section *section, const char *const *columns,
                   size_t count);

/* A row whose sheet may lack columns, which `fallback` then supplies. */
struct entry {
    struct loader *loader;
    const struct section *section;
    const struct row *row;
    const struct entry *fallback; /* or NULL */
};

/* Trimmed; empty if there is none. */
struct cell entry_cell(const struct entry *entry, const char *column);
/* With a decimal point or comma. */
double entry_number(const struct entry *entry, const char *column, struct bounds bounds,
                    double if_empty);
bool entry_truth(const struct entry *entry, const char *column);
uint32_t filled_cells(const struct row *row);

#endif
