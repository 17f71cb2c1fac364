# One file takes as long to compile as all the others together, and Ninja goes by the list.
function(rocrand_slowest_first)
    get_target_property(sources rocrand SOURCES)
    set(slowest ${sources})
    list(FILTER slowest INCLUDE REGEX generator_type_mt19937)
    list(FILTER sources EXCLUDE REGEX generator_type_mt19937)
    set_property(TARGET rocrand PROPERTY SOURCES ${slowest} ${sources})
endfunction()

if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
    cmake_language(DEFER CALL rocrand_slowest_first)
endif()
