/* Each file in cases/ becomes a firmware image of its own, so that its size can be measured. */
#ifndef HARNESS_H
#define HARNESS_H

#include "divnim.h"

#ifdef __cplusplus
extern "C" {
#endif

#define LEN(array) (sizeof(array) / sizeof((array)[0]))

/* The case. The harness measures its instructions and its stack. */
void run_case(void);

#define CHECK(condition) ((condition) ? (void)0 : wrong_answer(__LINE__))
#define CHECK_OK(call) CHECK((call) == DIVNIM_OK)
__attribute__((noreturn)) void wrong_answer(uint32_t line);

/* Prints a line, which is shown if the case then fails. */
void print(const char *name, uint64_t value);

/* A progress callback that measures the longest gap in its calls. Bracket the watched call with
 * `watch_begin` and `watch_end`, so that the stretches before the first and after the last count. */
int32_t watch_progress(void *context, uint64_t done, uint64_t total);
void watch_begin(void);
void watch_end(void);

#ifdef __cplusplus
}
#endif

#endif
