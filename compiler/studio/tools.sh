# shellcheck shell=bash
# Finds or installs the tools that build and test the studio.
# shellcheck source=samples/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../samples/setup.sh"

cache=${MAZEPRESS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mazepress}
emscripten_version=4.0.9
least_node_version=20.19

# is_at_least WANTED COMMAND...: the first version that the command prints is no older.
is_at_least() {
    local found
    found=$("${@:2}" 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1) || true
    [[ $found ]] && printf '%s\n' "$1" "$found" | sort --version-sort --check=quiet
}

# conda_package NAME VERSION OTHERWISE: installs it in $cache/NAME-VERSION.
conda_package() {
    local folder=$cache/$1-$2
    [[ ! -f $folder/complete ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "The studio needs $3 on PATH. Install that, or install micromamba so that this script can fetch it." >&2
        exit 1
    fi
    echo "Installing $1 $2 in $folder" >&2
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1=$2"
    touch "$folder/complete"
}

find_emscripten() {
    emscripten_settings=(EM_COMPILER_WRAPPER=ccache)
    is_at_least "$emscripten_version" emcc --version && return
    conda_package emscripten "$emscripten_version" "emcc $emscripten_version or later (Emscripten, from its emsdk)"
    emscripten_settings+=(PATH="$cache/emscripten-$emscripten_version/bin:$PATH")
}

with_emscripten() {
    env "${emscripten_settings[@]}" "$@"
}

find_node() {
    is_at_least "$least_node_version" node --version && command -v npm >/dev/null && return
    conda_package nodejs 22 "Node $least_node_version or later, with npm,"
    PATH=$cache/nodejs-22/bin:$PATH
}

# install_node_packages FOLDER: exactly those of its lock file.
install_node_packages() {
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock" && return
    npm --prefix "$1" ci --ignore-scripts --prefer-offline --loglevel=error
    cp "$1/package-lock.json" "$1/node_modules/.installed-lock"
}
