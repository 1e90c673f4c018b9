# Two FreeRTOS tasks with a sieve each, on the board of ../firmware. It runs on QEMU's mps2-an386:
#
#   rustup target add thumbv7em-none-eabihf
#   cmake -S . -B build -DFREERTOS_KERNEL_PATH=path/to/FreeRTOS-Kernel
#   cmake --build build --target run
cmake_minimum_required(VERSION 3.21)

set(board "${CMAKE_CURRENT_LIST_DIR}/../firmware")
set(DIVNIM_SOURCE "${CMAKE_CURRENT_LIST_DIR}/../.." CACHE PATH "A checkout of divnim")
find_path(FREERTOS_KERNEL_PATH tasks.c NO_DEFAULT_PATH REQUIRED DOC "FreeRTOS-Kernel 11")
set(CMAKE_TOOLCHAIN_FILE "${board}/toolchain.cmake" CACHE FILEPATH "")
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
project(tasks LANGUAGES C)

add_library(freertos_config INTERFACE)
target_include_directories(freertos_config INTERFACE . "${board}")
set(FREERTOS_PORT GCC_ARM_CM4F CACHE STRING "")
add_subdirectory("${FREERTOS_KERNEL_PATH}" freertos)
add_subdirectory("${DIVNIM_SOURCE}" divnim)

add_executable(tasks main.c "${board}/board.c")
set_target_properties(tasks PROPERTIES C_STANDARD 11 SUFFIX .elf)
target_compile_options(tasks PRIVATE -Wall -Wextra)
target_link_libraries(tasks PRIVATE divnim::divnim freertos_kernel)
target_link_options(tasks PRIVATE
  -nostartfiles --specs=nano.specs "-T${board}/board.ld" LINKER:--gc-sections)

add_custom_target(run
  COMMAND qemu-system-arm -M mps2-an386 -icount shift=5 -no-reboot -display none -serial stdio
    -kernel $<TARGET_FILE:tasks>
  USES_TERMINAL VERBATIM)
