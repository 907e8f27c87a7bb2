#!/usr/bin/env bash
# Set-up shared by the scripts beside this one, which source it from the project's top folder.
# It writes only to standard error, leaving standard output to the program that is started.

listed_packages() {
    local list
    for list in "$@"; do
        grep -v '^#' "tools/packages/$list.txt"
    done
}

# Installs what is missing from the named lists in tools/packages.
install_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Inkling needs your system's equivalents of:" \
            "$(listed_packages "$@" | xargs)" >&2
        return
    fi
    for package in $(listed_packages "$@"); do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One dead source need not stop us: the install fails by itself if it lacks a package.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER [CMAKE OPTIONS]
configure() {
    local generator=()
    [[ -f $1/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S . -B "$1" "${generator[@]}" --log-level=WARNING -DINKLING_WERROR="${INKLING_WERROR:-OFF}" \
        -DCMAKE_UNITY_BUILD="${INKLING_UNITY:-ON}" "${@:2}" >/dev/null
}

# build FOLDER [CMAKE BUILD OPTIONS]
build() {
    cmake --build "$1" --parallel "$(nproc)" "${@:2}" >&2 </dev/null
}

# Builds the named programs with optimisation, in build/. After the first time it speaks only if it fails.
build_programs() {
    local log
    [[ -f build/cmake_install.cmake ]] || configure build -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF
    if [[ ! -x build/$1 ]]; then
        build build --target "$@"
    elif ! log=$(build build --target "$@" 2>&1); then
        echo "$log" >&2
        return 1
    fi
}
