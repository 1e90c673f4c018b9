// Part of divnim.hpp.
