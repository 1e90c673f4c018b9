# The targets divnim::divnim and divnim::shared, which ${divnim_libraries} lists by their real names.

# Offers `target` as divnim::`name`, with the headers.
function(divnim_offer target name)
  add_library(divnim::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set(divnim_libraries ${divnim_libraries} ${target} PARENT_SCOPE)
endfunction()

if(NOT DIVNIM_PRELINK)
  add_library(divnim INTERFACE)
  add_dependencies(divnim divnim_cargo)
  set_target_properties(divnim_cargo PROPERTIES EXCLUDE_FROM_ALL OFF)
  target_link_libraries(divnim INTERFACE
    "$<BUILD_INTERFACE:${divnim_raw_archive}>"
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/${divnim_archive_name}>")
  divnim_offer(divnim divnim)
  return()
endif()

set(divnim_header "${PROJECT_SOURCE_DIR}/include/divnim.h")
set(divnim_object "${PROJECT_BINARY_DIR}/divnim.o")
add_custom_command(OUTPUT "${divnim_object}"
  COMMAND "${CMAKE_COMMAND}" "-DARCHIVE=${divnim_raw_archive}" "-DHEADER=${divnim_header}"
    "-DOBJECT=${divnim_object}" "-DRUST_TARGET=${divnim_target}" "-DCARGO=${DIVNIM_CARGO}"
    "-DLINKER=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
    -P "${CMAKE_CURRENT_LIST_DIR}/prelink.cmake"
  DEPENDS divnim_cargo "${divnim_raw_archive}" "${divnim_header}"
    "${CMAKE_CURRENT_LIST_DIR}/prelink.cmake"
  COMMENT "Prelinking divnim"
  VERBATIM)

add_library(divnim STATIC "${divnim_object}")
set_target_properties(divnim PROPERTIES LINKER_LANGUAGE C)
divnim_offer(divnim divnim)

if(DIVNIM_SHARED)
  add_library(divnim_shared SHARED "${divnim_object}")
  # Or a parallel build would write the object twice at once.
  add_dependencies(divnim_shared divnim)
  set_target_properties(divnim_shared PROPERTIES
    LINKER_LANGUAGE C OUTPUT_NAME divnim
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  divnim_offer(divnim_shared shared)
endif()
