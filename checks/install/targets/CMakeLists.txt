# A project that gives its compiler OPTIONS, and one target LATE_OPTIONS, as much firmware does.
cmake_minimum_required(VERSION 3.21)
project(options LANGUAGES C)

add_compile_options(${OPTIONS})
add_subdirectory(../../.. divnim)
add_library(object OBJECT ../consumers/one_call.c)
target_compile_options(object PRIVATE ${LATE_OPTIONS})
target_link_libraries(object PRIVATE divnim::divnim)
