# Turns cargo's archive into one ELF object that defines only the functions of divnim.h.
#
# The archive holds all of Rust's runtime support, whose weak memcpy and maths routines would
# replace the application's and whose other symbols would clash with another Rust library's. Each
# function keeps its own section, so that the application's --gc-sections still drops the unused.
#
# A script for `cmake -P`, given ARCHIVE, HEADER, OBJECT, RUST_TARGET, CARGO, LINKER and OBJCOPY.

file(STRINGS "${HEADER}" declarations REGEX "^[a-z].*divnim_[a-z0-9_]+\\(")
string(REGEX MATCHALL "divnim_[a-z0-9_]+\\(" roots "${declarations}")
list(TRANSFORM roots REPLACE "(.+)\\(" "--undefined=\\1")

# Gold and older releases of LLD cannot do this job, so for them Rust's own LLD stands in.
execute_process(COMMAND "${LINKER}" --version OUTPUT_VARIABLE about_linker ERROR_QUIET)
if(NOT about_linker MATCHES "^GNU ld")
  cmake_path(GET CARGO PARENT_PATH rust_programs)
  find_program(rustc rustc HINTS "${rust_programs}" REQUIRED)
  execute_process(COMMAND "${rustc}" --print target-libdir
    OUTPUT_VARIABLE rust_libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_program(rust_lld rust-lld HINTS "${rust_libraries}/../bin")
  if(rust_lld)
    set(LINKER "${rust_lld}" -flavor gnu)
  endif()
endif()

# GNU linkers that serve two word sizes assume the larger.
if(RUST_TARGET MATCHES "^riscv32")
  set(emulation -m elf32lriscv)
elseif(RUST_TARGET MATCHES "^i.86-.*-linux")
  set(emulation -m elf_i386)
endif()

set(unwanted .llvmbc .llvmcmd)
# On bare metal, unwinding tables only take flash. The C library has no note on the stack there,
# and GNU ld warns of a mixture.
if(RUST_TARGET MATCHES "-none")
  list(APPEND unwanted .eh_frame .note.GNU-stack)
endif()
list(TRANSFORM unwanted PREPEND --remove-section=)

execute_process(
  COMMAND ${LINKER} ${emulation} -r --unique --force-group-allocation --gc-sections ${roots}
    "${ARCHIVE}" -o "${OBJECT}.new"
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(
  COMMAND "${OBJCOPY}" --wildcard --keep-global-symbol=divnim_* --strip-debug ${unwanted}
    "${OBJECT}.new"
  COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE "${OBJECT}.new" "${OBJECT}" ONLY_IF_DIFFERENT)
file(REMOVE "${OBJECT}.new")
