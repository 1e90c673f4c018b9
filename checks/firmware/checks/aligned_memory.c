/* The library's own memcpy, memmove and memset, at every alignment, overlap and short length. */
#include "../harness.h"

__asm__(".include \"" ROUTINES "\"");

typedef void copier(void *to, const void *from, size_t length);
typedef void filler(void *to, size_t length, int byte);
typedef void clearer(void *to, size_t length);
copier __aeabi_memcpy, __aeabi_memcpy4, __aeabi_memmove;
filler __aeabi_memset;
clearer __aeabi_memclr;

enum { MAX_OFFSET = 12, MAX_LENGTH = 72, APART = MAX_OFFSET + MAX_LENGTH };

static _Alignas(8) uint8_t bytes[2 * APART];

static void number_the_bytes(void) {
    for (size_t i = 0; i < LEN(bytes); i++) bytes[i] = (uint8_t)i;
}

/* The bytes from `to` on are first, first + step and so on, and the others keep their numbers. */
static void expect(size_t to, size_t length, size_t first, size_t step) {
    for (size_t i = 0; i < LEN(bytes); i++) {
        CHECK(bytes[i] == (i - to < length ? first + (i - to) * step : i));
    }
    number_the_bytes();
}

static void check_copy(copier *copy, size_t to, size_t from, size_t length) {
    copy(bytes + to, bytes + from, length);
    expect(to, length, from, 1);
}

void run_case(void) {
    number_the_bytes();
    for (size_t length = 0; length <= MAX_LENGTH; length++) {
        for (size_t to = 0; to < MAX_OFFSET; to++) {
            __aeabi_memset(bytes + to, length, 0x7EE); /* only its low byte counts */
            expect(to, length, 0xEE, 0);
            __aeabi_memclr(bytes + to, length);
            expect(to, length, 0, 0);
            for (size_t from = 0; from < MAX_OFFSET; from++) {
                check_copy(__aeabi_memmove, to, from, length);
                check_copy(__aeabi_memcpy, to, APART + from, length);
                if ((to | from) % 4 == 0) check_copy(__aeabi_memcpy4, to, APART + from, length);
            }
        }
    }
}
