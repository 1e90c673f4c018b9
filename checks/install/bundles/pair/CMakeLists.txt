# Compiles one file against a bundle, in LANGUAGE, with OPTIONS that find_package cannot see.
cmake_minimum_required(VERSION 3.21)
project(pair LANGUAGES ${LANGUAGE})

find_package(divnim 1 REQUIRED ${COMPONENTS})
add_library(object OBJECT ../../consumers/one_call.c)
set_source_files_properties(../../consumers/one_call.c PROPERTIES LANGUAGE ${LANGUAGE})
separate_arguments(OPTIONS)
target_compile_options(object PRIVATE -ffreestanding ${OPTIONS})
target_link_libraries(object PRIVATE divnim::divnim)
