"""Counts the winning choices in DivNim through libdivnim.so: python3 solve.py LO HI [BOARD...]

The library must be where the loader looks, for instance on LD_LIBRARY_PATH.
"""

import ctypes
import sys
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int32, c_size_t, c_uint64, c_void_p


class Counts(ctypes.Structure):
    _fields_ = (("normal", c_uint64), ("misere", c_uint64))


lib = ctypes.CDLL("libdivnim.so.1")
lib.divnim_strerror.argtypes = (c_int32,)
lib.divnim_strerror.restype = c_char_p
lib.divnim_sieve_size.argtypes = c_uint64, c_uint64
lib.divnim_sieve_size.restype = c_size_t
# These return a status, which is ctypes' default: an int.
lib.divnim_sieve_init.argtypes = c_void_p, c_size_t, c_void_p, POINTER(c_void_p)
lib.divnim_solve.argtypes = c_void_p, c_uint64, c_uint64, c_void_p, c_size_t, POINTER(Counts)


def check(status: int) -> None:
    if status != 0:
        raise ValueError(lib.divnim_strerror(status).decode())


def u64(name: str, number: int) -> int:
    """ctypes wraps a number that does not fit, so the library would answer another question."""
    if not 0 <= number < 2**64:
        raise ValueError(f"{name} must be between 1 and 2^64 - 1, not {number}")
    return number


def solve(lo: int, hi: int, board: Sequence[int]) -> tuple[int, int]:
    """How many numbers in lo..=hi win when added to the board, in normal and in misere play."""
    lo, hi = u64("lo", lo), u64("hi", hi)
    entries = (c_uint64 * len(board))(*(u64(f"board[{i}]", n) for i, n in enumerate(board)))

    # The handle points into this buffer, which must outlive it.
    memory = ctypes.create_string_buffer(lib.divnim_sieve_size(lo, hi))
    sieve, counts = c_void_p(), Counts()
    check(lib.divnim_sieve_init(memory, len(memory), None, byref(sieve)))
    check(lib.divnim_solve(sieve, lo, hi, entries, len(entries), byref(counts)))
    return counts.normal, counts.misere


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    try:
        lo, hi, *board = map(int, sys.argv[1:])
        print(*solve(lo, hi, board))
    except ValueError as error:
        sys.exit(f"solve.py: {error}")
