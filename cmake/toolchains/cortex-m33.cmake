# Cortex-M33 without the use of its FPU.
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m33 -mthumb")
include("${CMAKE_CURRENT_LIST_DIR}/arm-none-eabi.inc")
