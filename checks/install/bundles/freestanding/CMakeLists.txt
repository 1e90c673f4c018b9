# A program for a toolchain that has no C library, against each library of a bundle.
cmake_minimum_required(VERSION 3.21)
project(freestanding LANGUAGES C)

find_package(divnim 1 REQUIRED)
foreach(library divnim shared)
  add_executable(${library} main.c)
  target_link_libraries(${library} divnim::${library})
endforeach()
