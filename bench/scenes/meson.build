# A scene's own arithmetic is hashed too, so it takes the library's float flags.
openmp = dependency('openmp', required: get_option('openmp'))
scenes_dep = declare_dependency(
  dependencies: openmp,
  link_with: static_library('scenes',
    'battle.c', 'flock.c', 'guards.c', 'horde.c', 'map_file.c', 'trip_file.c',
    c_args: exact_float_args + (openmp.found() ? [] : ['-Wno-unknown-pragmas']),
    dependencies: openmp,
    include_directories: [public_headers, support_headers],
  ),
)
