#!/usr/bin/env bash
# The scripts pass ShellCheck, ruff and mypy.
# Needs: shellcheck pypi:ruff==0.17.8 pypi:mypy==2.5.0
source "$(dirname "$0")/../lib/common.sh"

PATH=$tools/linters/bin:$PATH

mapfile -t files < <(git grep --untracked -lE '^(#!/usr/bin/env bash|# shellcheck shell=bash)')
shellcheck --external-sources --source-path=SCRIPTDIR "${files[@]}"
passed shellcheck

mapfile -t files < <(git ls-files --cached --others --exclude-standard '*.py')
ruff check --quiet --no-cache --config checks/source/ruff.toml "${files[@]}"
ruff format --quiet --no-cache --config checks/source/ruff.toml --diff "${files[@]}"
quietly mypy --strict --cache-dir "$builds/mypy" "${files[@]}"
passed "ruff and mypy"
