#!/bin/sh
# Usage: toolchain.sh TOOL
# Prints the command that runs TOOL. One that is on the machine is used first; otherwise the pinned
# version is installed, or a message says what to install. Everything else goes to stderr.
set -eu

EMSCRIPTEN_VERSION=3.1.58
LLVM_VERSION=19
WASMTIME_VERSION=48.0.8
CACHE=${VUECC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/vuecc}

exec 3>&1 1>&2

found() {
    echo "$*" >&3
    exit 0
}

give_up() {
    echo "vuecc: $*"
    exit 1
}

has() { command -v "$1" > /dev/null 2>&1; }

# Answers with the first of these programs that exists, if any does.
try_programs() {
    for program in "$@"; do
        if has "$program"; then found "$(command -v "$program")"; fi
    done
}

# Answers with the compiler command in $1 if it links a program with the flags in $2.
try_compiler() {
    scratch=$(mktemp -d)
    printf '#include <stdio.h>\nint main(void) { return puts("") < 0; }\n' > "$scratch/probe.c"
    works=false
    if $1 $2 "$scratch/probe.c" -o "$scratch/probe" > /dev/null 2>&1; then works=true; fi
    rm -r "$scratch"
    if $works; then found "$1"; fi
}

# Installs Debian packages. Without root it asks sudo, which may prompt only on a terminal.
apt_install() {
    has apt-get || return 1
    as_root=
    if [ "$(id -u)" != 0 ]; then
        has sudo || return 1
        if [ -t 2 ]; then as_root=sudo; else as_root='sudo -n'; fi
    fi
    echo "vuecc: installing $* with apt-get"
    $as_root apt-get update -qq || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" > /dev/null
}

# conda's folder also holds a node, a clang and a python, so it stays off PATH.
find_emcc() {
    prefix=$CACHE/emscripten-$EMSCRIPTEN_VERSION
    try_programs emcc ${EMSDK:+"$EMSDK/upstream/emscripten/emcc"} "$prefix/bin/emcc"
    if has micromamba; then
        echo "vuecc: installing Emscripten $EMSCRIPTEN_VERSION in $prefix"
        micromamba create -q -y -p "$prefix" -c conda-forge "emscripten=$EMSCRIPTEN_VERSION" &&
            try_programs "$prefix/bin/emcc"
    fi
    apt_install emscripten && try_programs emcc
    give_up "install Emscripten (emsdk, or the package 'emscripten') and put emcc on PATH."
}

try_wasi_compilers() {
    for sdk in ${WASI_SDK_PATH:+"$WASI_SDK_PATH"} /opt/wasi-sdk; do
        try_compiler "$sdk/bin/clang" -flto
    done
    # Clang 22 deprecates the name wasm32-wasi, but older libcs are installed only under it.
    for clang in "clang-$LLVM_VERSION" clang; do
        for target in wasm32-wasip1 wasm32-wasi; do
            try_compiler "$clang --target=$target" -flto
        done
    done
}

find_wasi_cc() {
    try_wasi_compilers
    packages="clang-$LLVM_VERSION lld-$LLVM_VERSION wasi-libc libclang-rt-$LLVM_VERSION-dev-wasm32"
    apt_install $packages && try_wasi_compilers
    give_up "install wasi-sdk and set WASI_SDK_PATH, or install the packages $packages."
}

find_native_cc() {
    sanitizers=-fsanitize=address,undefined
    packages="clang-$LLVM_VERSION libclang-rt-$LLVM_VERSION-dev llvm-$LLVM_VERSION"
    try_compiler "clang-$LLVM_VERSION" $sanitizers
    try_compiler clang $sanitizers
    apt_install $packages && try_compiler "clang-$LLVM_VERSION" $sanitizers
    try_compiler cc $sanitizers
    give_up "install a C compiler with ASan and UBSan, such as the packages $packages."
}

# Each version of the LLVM checkers gives other verdicts, so only the pinned one will do.
find_program() {
    try_programs "$1"
    apt_install "$2" && try_programs "$1"
    give_up "install $1 and put it on PATH."
}

# Building wasmtime takes minutes, so it is done only when asked for by name.
try_wasmtime() { try_programs wasmtime "$CACHE/wasmtime-$WASMTIME_VERSION/bin/wasmtime"; }

install_wasmtime() {
    try_wasmtime
    has cargo || give_up "install wasmtime and put it on PATH, or install Rust to have it built."
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "wasmtime-cli@$WASMTIME_VERSION" --locked \
        --root "$CACHE/wasmtime-$WASMTIME_VERSION" --no-default-features \
        --features run,cranelift,compile,cache,parallel-compilation
    try_wasmtime
    give_up "cargo did not leave a wasmtime in $CACHE."
}

case ${1:-} in
    emcc) find_emcc ;;
    wasi-cc) find_wasi_cc ;;
    native-cc) find_native_cc ;;
    clang-format | clang-tidy) find_program "$1-$LLVM_VERSION" "$1-$LLVM_VERSION" ;;
    llvm-cov | llvm-profdata) find_program "$1-$LLVM_VERSION" "llvm-$LLVM_VERSION" ;;
    chromium) find_program chromium chromium ;;
    firefox) try_programs firefox && find_program firefox-esr firefox-esr ;;
    wasmtime) try_wasmtime && exit 1 ;;
    install-wasmtime) install_wasmtime ;;
    *) give_up "unknown tool '${1:-}'" ;;
esac
