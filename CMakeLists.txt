# The library alone, for FetchContent and add_subdirectory. Meson builds the rest, and installs.
# Sources and flags come from src/recipe.txt, which the two builds share.
cmake_minimum_required(VERSION 3.18...3.25)

file(STRINGS include/swarmtick/core.h version REGEX "^#define SWT_VERSION_[A-Z]+ [0-9]+$")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(swarmtick VERSION ${version} LANGUAGES C)

if(MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "src/recipe.txt has flags for gcc and clang only. See docs/integration.md.")
endif()

# Sets recipe_NAME to each list.
file(STRINGS src/recipe.txt lines REGEX "^[a-z]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/recipe.txt)
foreach(line IN LISTS lines)
  separate_arguments(words UNIX_COMMAND "${line}")
  list(POP_FRONT words name plus_equals)
  list(APPEND recipe_${name} ${words})
endforeach()

# Asks the compiler, because toolchain files name CPUs in many ways.
foreach(family x86_64 aarch64 wasm32)
  if(NOT DEFINED SWARMTICK_IS_${family})
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    file(WRITE "${PROJECT_BINARY_DIR}/is_${family}.c" "int is_defined = __${family}__;\n")
    try_compile(SWARMTICK_IS_${family} "${PROJECT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/is_${family}.c")
  endif()
  if(SWARMTICK_IS_${family})
    list(APPEND recipe_backends ${recipe_${family}_backends})
  endif()
endforeach()

set(SWARMTICK_BACKENDS "" CACHE STRING
    "Build only these back ends, and scalar. Empty means all that the CPU family has")
if(SWARMTICK_BACKENDS)
  string(REPLACE "," ";" wanted "${SWARMTICK_BACKENDS}")
  set(known scalar ${recipe_x86_64_backends} ${recipe_aarch64_backends} ${recipe_wasm32_backends})
  foreach(name IN LISTS wanted)
    if(NOT name IN_LIST known)
      message(FATAL_ERROR "SWARMTICK_BACKENDS has '${name}', which is not among ${known}.")
    endif()
  endforeach()
  list(JOIN wanted | pattern)
  list(FILTER recipe_backends INCLUDE REGEX "^(${pattern})$")
  if(NOT recipe_backends AND NOT scalar IN_LIST wanted)
    message(FATAL_ERROR "SWARMTICK_BACKENDS names none that this CPU family has.")
  endif()
endif()
string(JOIN " " names scalar ${recipe_backends})
message(STATUS "swarmtick back ends: ${names}")

if(recipe_backends)
  find_path(SWARMTICK_SIMDE_DIR simde/x86/sse2.h DOC "A folder that holds simde/")
  if(NOT EXISTS "${SWARMTICK_SIMDE_DIR}/simde/x86/sse2.h")
    message(FATAL_ERROR "SIMDe was not found. Install it (libsimde-dev on Debian), or set "
                        "SWARMTICK_SIMDE_DIR to a folder that holds simde/.")
  endif()
endif()

set(every_file_args ${recipe_optimise_args} ${recipe_exact_float_args})
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND every_file_args ${recipe_gcc_args})
endif()
set(link_args)
if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND SWARMTICK_IS_x86_64)
  list(APPEND every_file_args ${recipe_mingw_gcc_args})
  set(link_args ${recipe_mingw_gcc_link_args})
endif()

# Overrides whatever the parent has set for its own targets. Further arguments are flags.
function(swarmtick_compile target)
  # As one SHELL: option, or CMake would drop the repeats, and any flag that the parent also gives.
  string(JOIN " " flags ${every_file_args} ${ARGN})
  target_compile_options(${target} PRIVATE "SHELL:${flags}")
  target_include_directories(${target} BEFORE PRIVATE include src)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11
    C_EXTENSIONS OFF
    C_VISIBILITY_PRESET hidden
    POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD OFF
    INTERPROCEDURAL_OPTIMIZATION OFF)
endfunction()

list(TRANSFORM recipe_sources PREPEND src/ OUTPUT_VARIABLE common_sources)
list(TRANSFORM recipe_topics PREPEND src/scalar/ OUTPUT_VARIABLE scalar_sources)
list(TRANSFORM recipe_topics PREPEND src/simd/ OUTPUT_VARIABLE simd_sources)

add_library(swarmtick ${common_sources} ${scalar_sources})
add_library(swarmtick::swarmtick ALIAS swarmtick)
swarmtick_compile(swarmtick)
target_link_options(swarmtick PRIVATE ${link_args})
target_include_directories(swarmtick INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
set_target_properties(swarmtick PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  DEFINE_SYMBOL SWT_BUILDING_DLL)
if(UNIX)
  target_link_libraries(swarmtick PRIVATE m)
endif()

foreach(backend IN LISTS recipe_backends)
  add_library(swarmtick_${backend} OBJECT ${simd_sources})
  swarmtick_compile(swarmtick_${backend} ${recipe_${backend}_args} -DBACKEND=${backend})
  target_include_directories(swarmtick_${backend} SYSTEM PRIVATE "${SWARMTICK_SIMDE_DIR}")
  target_sources(swarmtick PRIVATE $<TARGET_OBJECTS:swarmtick_${backend}>)
  string(TOUPPER ${backend} name)
  target_compile_definitions(swarmtick PRIVATE SWT_WITH_${name})
endforeach()
