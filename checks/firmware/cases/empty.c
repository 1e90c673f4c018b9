/* The harness alone. Its flash and RAM are subtracted from every other case's. */
#include "../harness.h"

void run_case(void) {}
