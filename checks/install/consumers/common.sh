# shellcheck shell=bash disable=SC2034
# What the checks that build the project in app/ share.

# The window [10^12 - 10^5, 10^12] and an empty board. It holds 3613 primes, by PARI/GP 2.15.
lo=999999900000 hi=1000000000000 normal=0 misere=3613
counts="$normal $misere"

# Whether a debugger would find the source of divnim_version in this program or library.
knows_its_source() {
    local address
    address=$(nm "$1" | awk '$3 == "divnim_version" { print $1 }')
    [[ $(addr2line --inlines --exe="$1" "$address") == *src/ffi/version.rs:* ]]
}
