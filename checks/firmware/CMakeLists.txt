# One image for each case, for the board BOARD. checks/lib/qemu.py builds this.
cmake_minimum_required(VERSION 3.21)
project(firmware LANGUAGES C CXX)

add_subdirectory(../.. divnim)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
set(boards "${PROJECT_SOURCE_DIR}/boards")

string(REGEX REPLACE "-.*" "" family ${BOARD})
add_library(harness OBJECT harness.c boards/${family}.c)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL arm)
  target_sources(harness PRIVATE boards/cortex-m.c)
  target_compile_options(harness PUBLIC -mno-unaligned-access)
endif()
target_compile_options(harness PUBLIC -Os -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
  "$<$<COMPILE_LANGUAGE:CXX>:-ffreestanding;-fno-exceptions;-fno-rtti>")
target_link_libraries(harness PUBLIC divnim::divnim)
target_link_options(harness PUBLIC
  -nostartfiles "-L${boards}" "-T${boards}/${BOARD}.ld" LINKER:--gc-sections,--fatal-warnings)

# An image's name is FILE or FILE-KIB, which defines MEMORY.
foreach(image IN LISTS IMAGES)
  string(REPLACE - ";" arguments ${image})
  list(POP_FRONT arguments file kib)
  file(GLOB source cases/${file}.c cases/${file}.cpp checks/${file}.c)
  add_executable(${image} ${source})
  # So a C++ case that needs the C++ runtime does not link.
  set_target_properties(${image} PROPERTIES LINKER_LANGUAGE C)
  target_compile_definitions(${image} PRIVATE "MEMORY=(${kib} * 1024u)")
  target_link_libraries(${image} PRIVATE harness)
endforeach()

set(routines "${divnim_SOURCE_DIR}/src/ffi/runtime/aligned_memory.s")
set_source_files_properties(checks/aligned_memory.c PROPERTIES
  COMPILE_DEFINITIONS "ROUTINES=\"${routines}\"" OBJECT_DEPENDS "${routines}")
