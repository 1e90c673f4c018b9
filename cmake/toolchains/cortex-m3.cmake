# Cortex-M3.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m3 -mthumb")
include("${CMAKE_CURRENT_LIST_DIR}/arm-none-eabi.inc")
