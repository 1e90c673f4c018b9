/* Turns the fuzzer's bytes into arguments. */
#include "input.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BLOCKS = 4 };

static const uint8_t *input, *input_end;
static void *blocks[MAX_BLOCKS];
static size_t blocks_len;
unsigned reports_left;

uint8_t byte(void) { return input < input_end ? *input++ : 0; }

uint64_t number(void) {
    const uint8_t form = byte();
    uint64_t n = 0;
    for (int i = 0; i < form % 9; i++) n = n << 8 | byte();
    return form >= 240 ? ~n : n;
}

size_t list(uint64_t out[MAX_LIST]) {
    const size_t len = byte() % (MAX_LIST + 1);
    for (size_t i = 0; i < len; i++) out[i] = number();
    return len;
}

size_t size_near(size_t wanted) {
    const size_t most = 1 << 18, less = byte();
    return less < 16 && less <= wanted && wanted < most ? wanted - less : number() % most;
}

void *buffer(size_t size) {
    const size_t offset = byte() % 64;
    unsigned char *block = blocks[blocks_len++] = malloc(offset + size + (size == 0));
    return memset(block + offset, byte(), size);
}

int32_t report(void *context, uint64_t done, uint64_t total) {
    (void)context;
    assert(done <= total);
    return reports_left == 0 || --reports_left == 0;
}

const char *rule(void) {
    static const char *const starts[] = {
        "", "0.", "4.", "take:", "grundy", "split", "take-divisor",
    };
    static char text[64];
    size_t len = strlen(strcpy(text, starts[byte() % 7]));
    for (int left = byte() % 24; left > 0; left--) text[len++] = "0123456789,."[byte() % 12];
    text[len] = 0;
    return text;
}

void input_open(const uint8_t *data, size_t size) {
    input = data, input_end = data + size;
    reports_left = byte() * 2u;
}

void input_close(void) {
    while (blocks_len > 0) free(blocks[--blocks_len]);
}
