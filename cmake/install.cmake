# Installs the headers, the libraries, the CMake package and divnim.pc. Both of the last two find
# the rest relative to themselves, so the installed tree may be moved.

include(CMakePackageConfigHelpers)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT TYPE DOC)
install(TARGETS ${divnim_libraries} EXPORT divnim)
if(NOT DIVNIM_PRELINK)
  install(FILES "${divnim_binary}" TYPE LIB)
endif()

set(divnim_package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/divnim")
install(EXPORT divnim NAMESPACE divnim:: FILE divnimConfig.cmake
  DESTINATION "${divnim_package_dir}")
write_basic_package_version_file(divnimConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/divnimConfigVersion.cmake" DESTINATION "${divnim_package_dir}")

set(divnim_pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH divnim_pc_to_include "${divnim_pc_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/divnim.pc.in divnim.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/divnim.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
