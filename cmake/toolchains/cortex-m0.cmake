# Cortex-M0 and M0+.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -mthumb")
include("${CMAKE_CURRENT_LIST_DIR}/arm-none-eabi.inc")
