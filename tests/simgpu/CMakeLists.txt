# simgpu finds its libraries beside itself.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(CMAKE_AUTOMOC OFF)

# The kernel's header includes <drm/drm.h>, which some systems have only as libdrm/drm.h.
find_path(LIBDRM_HEADERS amdgpu.h PATH_SUFFIXES libdrm REQUIRED)
file(CREATE_LINK ${LIBDRM_HEADERS} ${CMAKE_CURRENT_BINARY_DIR}/drm SYMBOLIC)
add_library(simulated-driver MODULE
    device.cpp faults.cpp interpose.cpp interpreted.cpp ioctls.cpp kernelname.cpp packets.cpp
    twins.cpp)
target_include_directories(simulated-driver SYSTEM PRIVATE
    ${CMAKE_CURRENT_BINARY_DIR} ${HSA_INCLUDE_DIR})
target_link_libraries(simulated-driver PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_compile_options(simulated-driver PRIVATE -O2) # it polls the queues all the time

# LLVM's own CMake package would need C enabled, and every library that LLVM was built with.
find_path(LLVM_C_HEADERS llvm-c/Disassembler.h HINTS /usr/lib/llvm-19/include REQUIRED)
find_library(LLVM_LIBRARY LLVM HINTS /usr/lib/llvm-19/lib REQUIRED)
file(GLOB interpreter_sources CONFIGURE_DEPENDS interpreter/*.cpp)
add_library(simulated-interpreter SHARED ${interpreter_sources})
target_include_directories(simulated-interpreter SYSTEM PRIVATE
    ${LLVM_C_HEADERS} ${HSA_INCLUDE_DIR})
target_link_libraries(simulated-interpreter PRIVATE ${LLVM_LIBRARY})
# Whole libraries run on it, so it is optimised in every build. A product must be rounded unless
# the instruction is a fused one.
target_compile_options(simulated-interpreter PRIVATE
    -O2 -march=x86-64-v3 -ffp-contract=off -fno-math-errno -fno-trapping-math -fvisibility=hidden)

add_executable(simgpu-coverage coverage.cpp)
target_link_libraries(simgpu-coverage PRIVATE simulated-interpreter)
target_compile_options(simgpu-coverage PRIVATE -O2)

add_executable(simgpu main.cpp)
target_link_libraries(simgpu PRIVATE test-support)
add_dependencies(simgpu simulated-driver simulated-interpreter simgpu-coverage)
