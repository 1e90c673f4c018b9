# Firmware for a Cortex-M4, to copy and adapt. As it stands it runs on QEMU's mps2-an386:
#
#   rustup target add thumbv7em-none-eabihf
#   cmake -S . -B build -DDIVNIM_SOURCE=path/to/divnim
#   cmake --build build --target run
#
# With a bundle no Rust is needed: give -DCMAKE_PREFIX_PATH=path/to/bundle in place of the source.
cmake_minimum_required(VERSION 3.21)

find_path(DIVNIM_SOURCE cbindgen.toml PATHS "${CMAKE_CURRENT_LIST_DIR}/../.." NO_DEFAULT_PATH
  DOC "A checkout of divnim")

# Your own toolchain file will do. divnim follows the compiler's -mcpu and -mfloat-abi.
set(CMAKE_TOOLCHAIN_FILE "${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake" CACHE FILEPATH "")
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
project(firmware LANGUAGES C)

if(DIVNIM_SOURCE)
  add_subdirectory("${DIVNIM_SOURCE}" divnim)
else()
  find_package(divnim 1 REQUIRED)
endif()

add_executable(firmware main.c board.c)
set_target_properties(firmware PROPERTIES
  C_STANDARD 11 SUFFIX .elf LINK_DEPENDS "${PROJECT_SOURCE_DIR}/board.ld")
target_compile_options(firmware PRIVATE -Wall -Wextra)
target_link_libraries(firmware PRIVATE divnim::divnim)
# --gc-sections drops every part of the library that the firmware does not call.
target_link_options(firmware PRIVATE
  -nostartfiles --specs=nano.specs "-T${PROJECT_SOURCE_DIR}/board.ld" LINKER:--gc-sections)

# With -icount the timers follow the instructions, at 32 ns each, and not the host's clock.
add_custom_target(run
  COMMAND qemu-system-arm -M mps2-an386 -icount shift=5 -no-reboot -display none -serial stdio
    -kernel $<TARGET_FILE:firmware>
  USES_TERMINAL VERBATIM)
