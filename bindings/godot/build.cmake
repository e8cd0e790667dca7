# cmake -P bindings/godot/build.cmake
# Builds the addon as build/godot/addons/swarmtick, and gives the example a copy.
cmake_minimum_required(VERSION 3.19)

get_filename_component(folder "${CMAKE_CURRENT_LIST_DIR}/../../build/godot" ABSOLUTE)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}" -B "${folder}"
          -DCMAKE_BUILD_TYPE=Release "-DSWARMTICK_ARCHIVE=${SWARMTICK_ARCHIVE}")
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${CMAKE_COMMAND}" --build "${folder}" --config Release --parallel ${cores})
file(COPY "${folder}/addons" DESTINATION "${CMAKE_CURRENT_LIST_DIR}/example")
# The editor writes this list, and without it the example would not run from the command line.
file(WRITE "${CMAKE_CURRENT_LIST_DIR}/example/.godot/extension_list.cfg"
     "res://addons/swarmtick/swarmtick.gdextension\n")
message(STATUS "Copy ${folder}/addons into your project.")
