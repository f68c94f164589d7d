/* Text that a spreadsheet does not leave as it is when it opens a CSV file. */
#ifndef BASE_CELL_VALUES_H
#define BASE_CELL_VALUES_H

#include "base/common.h"

/* Such as =1+1, -Hello or 3:10. A leading apostrophe counts, since it may be dropped. */
bool is_formula_or_digits(const char *text);
/* Such as True, 8:00 PM, 1e3, $5 or 5 May, in one of the larger languages. */
bool reads_as_value(const char *text);

#endif
