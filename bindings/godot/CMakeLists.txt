# The addon, as addons/swarmtick in the build folder. build.cmake runs this in one command.
# Each platform's binary has a name of its own, so the folders of several builds can be merged.
cmake_minimum_required(VERSION 3.18...3.25)
project(swarmtick_godot LANGUAGES C)
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE) # Emscripten says that it does not
include(binary_name.cmake)

set(root "${PROJECT_SOURCE_DIR}/../..")
set(addon "${PROJECT_BINARY_DIR}/addons/swarmtick")
set(SWARMTICK_ARCHIVE "" CACHE FILEPATH "A static swarmtick to use, in place of building one")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
if(APPLE)
  add_library(swarmtick_godot SHARED ${sources}) # a module would be a bundle, and not a dylib
else()
  add_library(swarmtick_godot MODULE ${sources})
endif()
target_include_directories(swarmtick_godot PRIVATE src)

if(SWARMTICK_ARCHIVE)
  target_include_directories(swarmtick_godot PRIVATE "${root}/include")
  target_link_libraries(swarmtick_godot PRIVATE "${SWARMTICK_ARCHIVE}" $<$<BOOL:${UNIX}>:m>)
else()
  set(BUILD_SHARED_LIBS OFF)
  add_subdirectory("${root}" swarmtick EXCLUDE_FROM_ALL)
  target_link_libraries(swarmtick_godot PRIVATE swarmtick::swarmtick)
endif()

# The generator expression keeps Visual Studio and Xcode from adding a folder for the configuration.
set_target_properties(swarmtick_godot PROPERTIES
  C_STANDARD 11
  C_VISIBILITY_PRESET hidden
  PREFIX ""
  OUTPUT_NAME "${binary_name}"
  SUFFIX ""
  INSTALL_NAME_DIR "@rpath"
  BUILD_WITH_INSTALL_NAME_DIR ON
  LIBRARY_OUTPUT_DIRECTORY "$<1:${addon}/bin>")
if(EMSCRIPTEN)
  target_compile_options(swarmtick_godot PRIVATE -sSIDE_MODULE=2)
  target_link_options(swarmtick_godot PRIVATE -sSIDE_MODULE=2
                      -sEXPORTED_FUNCTIONS=_swarmtick_godot_init)
elseif(CMAKE_C_COMPILER_ID STREQUAL "MSVC")
  target_compile_options(swarmtick_godot PRIVATE /experimental:c11atomics)
elseif(MINGW)
  target_link_options(swarmtick_godot PRIVATE -static) # players lack the compiler's own DLLs
elseif(UNIX AND NOT APPLE)
  # Another extension may hold another swarmtick.
  target_link_options(swarmtick_godot PRIVATE LINKER:--exclude-libs,ALL)
endif()
if(NOT MSVC)
  # A level must be baked to the same bits on every CPU.
  target_compile_options(swarmtick_godot PRIVATE -ffp-contract=off)
endif()

configure_file(swarmtick.gdextension "${addon}/swarmtick.gdextension" COPYONLY)
configure_file("${root}/LICENSE" "${addon}/LICENSE" COPYONLY)
configure_file(README.md "${addon}/README.md" COPYONLY)
