# shellcheck shell=bash disable=SC2034
# Shared by .ci/lint and .ci/singly: the project's files, and the flags with which Clang reads them.
# shellcheck source=compiler/studio/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../compiler/studio/tools.sh"
cd "$root" || exit
install_packages clang-22 clang-tools-22
find_emscripten
find_node

sources() {
    find core compiler tests -name node_modules -prune -o -name "$1" -print | sort
}

library_folders=$(pkg-config --cflags-only-I cairo freetype2 harfbuzz)
read -ra native_flags <<<"${library_folders//-I/-isystem}"
native_flags+=(-std=c++20 -I "$root" -DMAZEPRESS_VERSION='""' -DSOURCE_FOLDER='""' -DBUILD_FOLDER='""' -DSANITIZED=0
    -DBOOST_TEST_DYN_LINK)

# The studio's own sources are read as WebAssembly's compiler reads them.
sysroot=$(with_emscripten em-config CACHE)/sysroot
studio_flags=("${native_flags[@]}" --target=wasm32-unknown-emscripten --sysroot="$sysroot"
    -isystem "$sysroot/include/compat" -fexperimental-library -idirafter /usr/include)
