# shellcheck shell=bash
# Shared by samples/run, tests/run and .ci/run: installs missing Debian packages and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# With these, the precompiled headers can use the cache too, and so can a second checkout's native build.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros

build_packages=(
    g++ ccache cmake make pkg-config
    libyaml-cpp-dev libpodofo-dev libboost-program-options-dev
    libcairo2-dev libcsv-dev libdeflate-dev libfmt-dev libfontconfig-dev libfreetype-dev libharfbuzz-dev libicu-dev
    libexif-dev libexpat1-dev libgumbo-dev libjpeg-dev liblcms2-dev libminizip-dev libpng-dev libpugixml-dev
    libpolyclipping-dev libqrcodegencpp-dev nlohmann-json3-dev
    fonts-sil-andika fonts-dejavu-core
)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install the equivalents of these yourself: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    {
        flock 9 # apt fails if another of these scripts is using it.
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } 9<"$root/samples/setup.sh"
}

# build_in FOLDER TARGET [CMAKE_OPTION]...
build_in() {
    install_packages "${build_packages[@]}"
    command -v npm >/dev/null || install_packages npm
    cmake -S "$root" -B "$1" --log-level=WARNING -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache)" "${@:3}"
    cmake --build "$1" --target "$2" --parallel "$(nproc)"
}
