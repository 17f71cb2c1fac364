#!/usr/bin/env bash
# run.sh BUILD_FOLDER inspect|text [SECONDS]: fuzzes the parsers of binaries or of text, with the
# address and undefined behaviour sanitizers. Needs clang-19, clang-tools-19 and libclang-rt-19-dev.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
mkdir -p "$build/fuzz/$2/corpus"
cd "$build/fuzz/$2"

# unit NAME FILE...: as one source file they compile several times faster.
unit() {
    printf '#include "%s"\n' "${@:2}" > "$1.cpp"
}

seed() {
    clang-19 -x hip -nogpulib -nogpuinc -c seed.hip -o "corpus/$1" --offload-arch=gfx90a:xnack- "${@:2}"
}

prepare_inspect() {
    unit all "$root"/core/inspect/*.cpp "$root/tests/fuzz/inspect.cpp"
    echo '__attribute__((device)) int value = 1;' > seed.hip
    seed library
    seed compressed-library --offload-compress
    seed relocatable -fgpu-rdc
    seed bundle --offload-device-only
    seed compressed-bundle --offload-device-only --offload-compress
    cp "$build/resources/gfx1030.hsaco" corpus/code-object
    printf 'KPAK\1\0\0\0\20\0\0\0\0\0\0\0\201\243toc\201\243lib\201\246gfx942\201\241n\7' > corpus/pack
    printf '\202\253kernel_name\243lib\262kpack_search_paths\221\251@GFXARCH@' > reference
    objcopy --add-section .rocm_kpack_ref=reference corpus/library corpus/pack-user
}

prepare_text() {
    local core=$root/core
    unit toml "$core"/base/{toml,fields,text}.cpp "$core/recipes/recipeparser.cpp"
    unit catalogue "$core/catalogue/catalogueparser.cpp" "$core/model/targetname.cpp"
    unit json "$core"/run/{events,runstate}.cpp "$core/machine/recordedfacts.cpp"
    unit logs "$core"/diagnose/{log*,plaintext}.cpp
    unit lines "$core/process/packagelog.cpp" "$core/monitor/sampler.cpp" \
        "$core"/bundle/{masker,addresses}.cpp "$core/secrets/secrets.cpp"
    unit entry "$root"/tests/{support/parsers,fuzz/text}.cpp
    cp "$root"/tests/{fuzz/seeds/*,formats/*/*.jsonl,logs/*.log} "$root"/recipes/rocm-6.4/*.toml corpus
}

"prepare_$2"
# The rest of the core comes as it is.
read -ra flags < <(pkg-config --cflags --libs Qt6{Core,Network,Concurrent} tomlplusplus libzstd zlib re2)
clang++-19 -std=c++20 -O1 -g -fPIC -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -I "$root" ./*.cpp "$build/core/libassistant-core.a" \
    "$build"/resources/CMakeFiles/assistant-data.dir/.*/qrc_*.cpp.o "${flags[@]}" -o fuzzer
./fuzzer -max_total_time="${3:-60}" -timeout=10 -rss_limit_mb=2048 -malloc_limit_mb=100 corpus
