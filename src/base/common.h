/* The few definitions that every layer needs. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
/* To mingw's gcc, plain `printf` means Microsoft's, which lacks "%zu". */
#ifdef __clang__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#endif

#define NO_INDEX UINT32_MAX

/* Visits the numbers of the bits that are set, lowest first. */
#define FOR_BITS(each, bits) \
    for (uint32_t left_##each = (bits), (each); \
         left_##each && ((each) = (uint32_t)__builtin_ctz(left_##each), true); \
         left_##each &= left_##each - 1)

/* The limits that emobet-dialog(5) promises. */
enum {
    MAX_FILE_MEGABYTES = 64,
    MAX_NESTING = 128,
    MAX_CALL_DEPTH = 256,
    MAX_STEPS_WITHOUT_MENU = 1000000,
    MAX_STEPS_IN_A_TICK = 10000,
    MAX_PROBLEMS = 100,
};

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : MIN(value, high);
}

#endif
