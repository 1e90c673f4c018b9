// divnim for C++17: objects own their buffers, and errors are thrown as divnim::Error.
// Everything is in namespace divnim. The costs and limits are those of the C calls in divnim.h.
// SPDX-License-Identifier: MIT OR Apache-2.0
#include "divnim/standard.hpp"
#if defined(DIVNIM_DETAIL_CPP17) && !defined(DIVNIM_HPP)
#define DIVNIM_HPP

#include "divnim/boards.hpp"
#include "divnim/game.hpp"
#include "divnim/heap.hpp"
#include "divnim/impartial.hpp"
#include "divnim/max_min.hpp"
#include "divnim/nim.hpp"
#include "divnim/omega.hpp"
#include "divnim/play.hpp"
#include "divnim/search.hpp"
#include "divnim/tree.hpp"

#endif
