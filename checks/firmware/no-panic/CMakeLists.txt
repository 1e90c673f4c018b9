# Links every function of the library at DIVNIM_SOURCE, called or not, into one program.
cmake_minimum_required(VERSION 3.21)
project(no_panic LANGUAGES C)

set(DIVNIM_RUSTFLAGS "--cfg divnim_panic_proof")
add_subdirectory("${DIVNIM_SOURCE}" divnim EXCLUDE_FROM_ALL)

file(CONFIGURE OUTPUT main.c CONTENT "int main(void) { return 0; }\n")
add_executable(everything "${PROJECT_BINARY_DIR}/main.c")
target_link_libraries(everything -Wl,--whole-archive divnim::divnim -Wl,--no-whole-archive)
target_link_options(everything PRIVATE -nostartfiles LINKER:--entry=main,--no-gc-sections
  LINKER:--defsym=__flash_size=0x100000) # picolibc allows 64 KiB otherwise
