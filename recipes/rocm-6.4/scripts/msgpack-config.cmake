# Tensile asks CMake for "msgpack", which from version 6 on is split into msgpack-c and msgpack-cxx.
# It uses only the C++ headers, and which of these targets it reads depends on its release.
find_path(MSGPACK_HEADERS msgpack.hpp REQUIRED)
foreach(target msgpack-cxx msgpackc-cxx msgpackc)
    if(NOT TARGET ${target})
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} INTERFACE "${MSGPACK_HEADERS}")
    endif()
endforeach()
