# From GCC 15 on, the standard headers no longer bring <cstdint> along, and sources from before then
# use its types without including it. Clang takes the headers of the newest GCC that is installed.
# Setting CMAKE_CXX_FLAGS instead would drop the user's CXXFLAGS.
set(is_older_gcc "$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,15>>")
add_compile_options(
    "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<NOT:${is_older_gcc}>>:SHELL:-include cstdint>")
