# Gathers the licences of the crates that cargo compiled, and of Rust's own library.

file(REMOVE_RECURSE "${LICENCE_DIR}")
file(MAKE_DIRECTORY "${LICENCE_DIR}")

string(REGEX MATCHALL "\"manifest_path\":\"[^\"]+\"" fields "${report}")
list(REMOVE_DUPLICATES fields)
foreach(field IN LISTS fields)
  string(JSON manifest GET "{${field}}" manifest_path)
  file(TO_CMAKE_PATH "${manifest}" manifest)
  cmake_path(GET manifest PARENT_PATH crate)
  cmake_path(GET crate FILENAME name)
  if(NOT EXISTS "${crate}/include/divnim.h")
    divnim_literal(crate "${crate}")
    file(GLOB licences "${crate}/LICENSE*" "${crate}/COPYING")
    file(COPY ${licences} DESTINATION "${LICENCE_DIR}/${name}" NO_SOURCE_PERMISSIONS)
  endif()
endforeach()

divnim_literal(rust "${SYSROOT}")
file(GLOB licences "${rust}/share/doc/rust/COPYRIGHT-library.html")
file(COPY ${licences} DESTINATION "${LICENCE_DIR}/rust" NO_SOURCE_PERMISSIONS)
