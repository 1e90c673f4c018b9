# The targets divnim::divnim and divnim::shared, which ${divnim_libraries} lists by their real names.

# Offers `target` as divnim::`name`, with the headers.
function(divnim_offer target name)
  add_library(divnim::${name} ALIAS ${target})
  add_dependencies(${target} divnim_cargo)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set(divnim_libraries ${divnim_libraries} ${target} PARENT_SCOPE)
endfunction()

if(DIVNIM_PRELINK)
  add_library(divnim STATIC "${divnim_binary}")
  set_target_properties(divnim PROPERTIES LINKER_LANGUAGE C)
else()
  add_library(divnim INTERFACE)
  target_link_libraries(divnim INTERFACE
    "$<BUILD_INTERFACE:${divnim_binary}>"
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/${divnim_archive_name}>")
endif()
divnim_offer(divnim divnim)

if(DIVNIM_SHARED)
  add_library(divnim_shared SHARED "${divnim_binary}")
  set_target_properties(divnim_shared PROPERTIES
    LINKER_LANGUAGE C OUTPUT_NAME divnim
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  divnim_offer(divnim_shared shared)
endif()
