// Part of divnim.hpp: the check that the compiler can build it. If not, each part leaves out its
// code, so that this is the only error.
#ifndef DIVNIM_STANDARD_HPP
#define DIVNIM_STANDARD_HPP

// MSVC has macros of its own for the standard and for exceptions.
#if (__cplusplus >= 201703L || (defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)) && \
    (defined(__cpp_exceptions) || defined(_CPPUNWIND))
#define DIVNIM_DETAIL_CPP17
#else
#error "divnim.hpp needs C++17 and exceptions. Without them, use divnim/fixed.hpp or divnim.h."
#endif

#endif
