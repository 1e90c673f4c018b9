/* The application gets its own compiler's 128-bit division, and not the one in Rust's runtime. */
#include "../../../../ffi-tests/check.h"

int main(void) {
    volatile __int128 dividend = (__int128)3 << 100, divisor = (__int128)1 << 90;
    CHECK(divnim_version() == DIVNIM_VERSION);
    CHECK(dividend / divisor == 3 << 10);
    CHECK((unsigned __int128)dividend % (unsigned __int128)divisor == 0);
    return finish();
}
