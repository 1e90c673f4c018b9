"""The heaviest chains of a call graph."""

import subprocess
from dataclasses import dataclass

from thumb import Function

Chain = tuple[Function, ...]


class UnboundedError(Exception):
    """A function recurses, or does something that the analysis cannot follow."""


@dataclass(frozen=True)
class Usage:
    heaviest: Chain
    to_callback: Chain  # the heaviest that ends in a call to the user's code, if there is any


def weight(chain: Chain) -> int:
    return sum(function.frame for function in chain)


def describe(chain: Chain) -> str:
    names = subprocess.check_output(["arm-none-eabi-c++filt", *(f.name for f in chain)], text=True)
    return "".join(f"\n{f.frame:8} {n}" for f, n in zip(chain, names.splitlines(), strict=True))


def usage(function: Function, known: dict[Function, Usage], callers: Chain = ()) -> Usage:
    if function not in known:
        chain = (*callers, function)
        if function in callers:
            raise UnboundedError(f"{chain[0].name} recurses:{describe(chain)}")
        if function.obstacle:
            raise UnboundedError(f"{function.obstacle}, at the end of:{describe(chain)}")
        below = [usage(callee, known, chain) for callee in function.callees]
        heaviest = max((u.heaviest for u in below), key=weight, default=())
        onward = max((u.to_callback for u in below if u.to_callback), key=weight, default=())
        to_callback = (function, *onward) if onward or function.calls_back else ()
        known[function] = Usage((function, *heaviest), to_callback)
    return known[function]
