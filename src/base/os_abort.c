/* The library's stand-in for os_process.c. */
#include <stdlib.h>

#include "base/os.h"

_Noreturn void os_out_of_memory(void)
{
    abort();
}
