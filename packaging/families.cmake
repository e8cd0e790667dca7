# Which CPU families CMakeLists.txt builds for. Only a universal Apple build has more than one.

set(apple_name_of_x86_64 x86_64)
set(apple_name_of_aarch64 arm64)

# Sets `holds` to whether the preprocessor's condition is true, and `said` to the compiler's output.
function(swarmtick_probe condition)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(source "${PROJECT_BINARY_DIR}/probe.c")
  file(WRITE "${source}" "#if !(${condition})\n#error Another CPU\n#endif\ntypedef int probe;\n")
  try_compile(SWARMTICK_PROBE "${PROJECT_BINARY_DIR}" "${source}" COMPILE_DEFINITIONS -w
              OUTPUT_VARIABLE said)
  set(holds ${SWARMTICK_PROBE} PARENT_SCOPE)
  set(said "${said}" PARENT_SCOPE)
  unset(SWARMTICK_PROBE CACHE)
endfunction()

function(swarmtick_find_families result)
  set(architectures ${CMAKE_OSX_ARCHITECTURES})
  list(SORT architectures)
  if(APPLE AND architectures STREQUAL "arm64;x86_64")
    set(${result} x86_64 aarch64 PARENT_SCOPE)
    return()
  endif()

  set(any_family 0)
  foreach(family IN LISTS recipe_families)
    list(JOIN recipe_${family}_macros " || defined " condition)
    swarmtick_probe("defined ${condition}")
    if(holds)
      set(${result} ${family} PARENT_SCOPE)
      return()
    endif()
    string(APPEND any_family " || defined ${condition}")
  endforeach()

  # Probes that fail for another reason must not pass for a CPU without SIMD.
  swarmtick_probe("!(${any_family})")
  if(NOT holds)
    message(FATAL_ERROR "The compiler targets no single CPU family, or refuses its flags, so no "
                        "SIMD back end can be chosen. For a universal build, set "
                        "CMAKE_OSX_ARCHITECTURES to \"arm64;x86_64\", and pass no -arch.\n${said}")
  endif()
  set(${result} "" PARENT_SCOPE)
endfunction()

# A universal build compiles every file for both CPUs. This gives a list of flags to one alone.
function(swarmtick_confine_flags list family)
  list(TRANSFORM ${list} PREPEND "-Xarch_${apple_name_of_${family}} ")
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# This wraps a back end's sources, so that they are empty for the CPU that lacks its flags.
function(swarmtick_confine_sources list)
  set(wrappers)
  foreach(source IN LISTS ${list})
    string(REGEX REPLACE "^src/" "" source ${source})
    set(wrapper "${PROJECT_BINARY_DIR}/universal/${source}")
    file(CONFIGURE OUTPUT "${wrapper}" CONTENT
         "#ifdef BACKEND\n#include <${source}>\n#else\ntypedef int nothing;\n#endif\n")
    list(APPEND wrappers "${wrapper}")
  endforeach()
  set(${list} ${wrappers} PARENT_SCOPE)
endfunction()
