# A project that gives its compiler OPTIONS, in the way that much firmware does.
cmake_minimum_required(VERSION 3.21)
project(options LANGUAGES C)

add_compile_options(${OPTIONS})
add_subdirectory(../../.. divnim)
