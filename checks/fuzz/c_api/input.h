/* Arguments for the C API, made from the fuzzer's bytes. */
#ifndef INPUT_H
#define INPUT_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_LIST = 6 };

void input_open(const uint8_t *data, size_t size);
/* Frees every buffer. */
void input_close(void);

/* 0 once the input is used up. */
uint8_t byte(void);
/* Numbers of every length are equally likely, and some lie just below 2^64. */
uint64_t number(void);
size_t list(uint64_t out[MAX_LIST]);
const char *rule(void);
/* Often the size that was asked for, or a little less. */
size_t size_near(size_t wanted);
void *buffer(size_t size);

/* A progress callback that cancels the call once it has used up `reports_left`. */
int32_t report(void *context, uint64_t done, uint64_t total);
extern unsigned reports_left;

#endif
