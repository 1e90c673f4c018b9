#!/usr/bin/env bash
# Firmware gives the right answers under QEMU, within its budgets.
source "$(dirname "$0")/../lib/common.sh"

python3 checks/firmware/costs.py "$@"
