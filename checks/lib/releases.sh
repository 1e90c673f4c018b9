# shellcheck shell=bash disable=SC2154
# The commit of each release, the oldest first.
releases=(
    0a7e88a8807a0c7bf752ecfcfd022f260470c435 # 1.0.0
    9c25418fa407078fbb04205c41e36280bd1c91b1 # 1.1.0
)

git cat-file -e "${releases[0]}" 2>/dev/null || die "this clone lacks the releases. Try: git fetch --unshallow"

# unpack_release COMMIT: sets its $version, and puts its source in $release.
unpack_release() {
    version=$(git show "$1:Cargo.toml" | grep -m1 -oP '^version = "\K[^"]+')
    release=$work/$version
    mkdir "$release"
    git archive "$1" | tar --extract --directory="$release"
}
