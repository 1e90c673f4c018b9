# Builds divnim for C and C++ through cargo. docs/linking.md describes the targets and options.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml divnim_version REGEX "^version = \"" LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" divnim_version "${divnim_version}")
project(divnim
  VERSION ${divnim_version}
  DESCRIPTION "Exact solvers for games of perfect information, without allocation"
  LANGUAGES C)

include(CMakeDependentOption)
include(GNUInstallDirs)

get_property(divnim_can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
cmake_dependent_option(DIVNIM_PRELINK "Hide every symbol but divnim_*" ON
  "CMAKE_EXECUTABLE_FORMAT STREQUAL ELF" OFF)
cmake_dependent_option(DIVNIM_SHARED "Build libdivnim.so too" ON
  "DIVNIM_PRELINK;divnim_can_share" OFF)
option(DIVNIM_INSTALL "Install divnim with the project" ${PROJECT_IS_TOP_LEVEL})

include(cmake/cargo.cmake)
include(cmake/libraries.cmake)
if(DIVNIM_INSTALL)
  include(cmake/install.cmake)
endif()
