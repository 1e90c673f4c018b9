# Turns cargo's archive into one ELF object that defines only the functions of divnim.h.
#
# The archive holds all of Rust's runtime support, whose weak memcpy and maths routines would
# replace the application's and whose other symbols would clash with another Rust library's. Each
# function keeps its own section, so that the application's --gc-sections still drops the unused.
#
#   cmake -DARCHIVE=… -DHEADER=… -DOBJECT=… -DRUST_TARGET=… -DLINKER=… -DOBJCOPY=… -P prelink.cmake

file(STRINGS "${HEADER}" declarations REGEX "^[a-z].*divnim_[a-z0-9_]+\\(")
string(REGEX MATCHALL "divnim_[a-z0-9_]+\\(" roots "${declarations}")
list(TRANSFORM roots REPLACE "(.+)\\(" "--undefined=\\1")

# GNU linkers that serve two word sizes assume the larger.
if(RUST_TARGET MATCHES "^riscv32")
  set(emulation -m elf32lriscv)
elseif(RUST_TARGET MATCHES "^i.86-.*-linux")
  set(emulation -m elf_i386)
endif()

set(unwanted .llvmbc .llvmcmd)
# A bare-metal C library has no such note, and GNU ld warns of a mixture.
if(RUST_TARGET MATCHES "-none")
  list(APPEND unwanted .note.GNU-stack)
endif()
list(TRANSFORM unwanted PREPEND --remove-section=)

execute_process(
  COMMAND "${LINKER}" ${emulation} -r --unique --gc-sections ${roots} "${ARCHIVE}" -o "${OBJECT}.all"
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(
  COMMAND "${OBJCOPY}" --wildcard --keep-global-symbol=divnim_* --strip-debug ${unwanted}
    "${OBJECT}.all" "${OBJECT}"
  COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${OBJECT}.all")
