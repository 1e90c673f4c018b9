# Writes and installs divnim.pc.

foreach(folder INCLUDEDIR LIBDIR)
  string(REPLACE " " "\\ " divnim_pc_${folder} "${CMAKE_INSTALL_${folder}}")
  if(NOT IS_ABSOLUTE "${CMAKE_INSTALL_${folder}}")
    string(PREPEND divnim_pc_${folder} "\${prefix}/")
  endif()
endforeach()

# The prefix and the postfix are filled in last, because `cmake --install` may choose them.
set(divnim_pc_prefix "@divnim_prefix@")
set(divnim_pc_postfix "@divnim_postfix@")
if(DIVNIM_RELOCATABLE AND NOT IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
  cmake_path(SET divnim_pc_prefix NORMALIZE "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
  string(REGEX REPLACE "[^/]+" ".." divnim_pc_prefix "${divnim_pc_prefix}")
  string(PREPEND divnim_pc_prefix "\${pcfiledir}/")
endif()
configure_file(cmake/divnim.pc.in divnim.pc.in @ONLY)

string(CONFIGURE [[
  get_filename_component(divnim_prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  string(REPLACE " " "\\ " divnim_prefix "${divnim_prefix}")
  set(divnim_postfix "$<$<BOOL:@DIVNIM_PRELINK@>:$<TARGET_PROPERTY:divnim,$<UPPER_CASE:$<CONFIG>>_POSTFIX>>")
  configure_file("@PROJECT_BINARY_DIR@/divnim.pc.in" "@PROJECT_BINARY_DIR@/divnim.pc" @ONLY)
]] divnim_text @ONLY)
install(CODE "${divnim_text}")
install(FILES "${PROJECT_BINARY_DIR}/divnim.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
