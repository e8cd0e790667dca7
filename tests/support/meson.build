# What the tests and the benchmark share. They walk the kernel table, so they need the library's
# private symbols, and link its objects directly.
support_headers = include_directories('../..')
assimp = meson.is_cross_build() ? dependency('', required: false) : dependency(
  'assimp', method: 'pkg-config', include_type: 'system', required: false)
support_dep = declare_dependency(
  link_with: static_library('support', 'domains.c', 'samples.c', 'threads.c',
    'build_mesh.c', 'meshes.c', 'obj_file.c',
    c_args: assimp.found() ? '-DHAS_ASSIMP' : [],
    dependencies: assimp,
    objects: swarmtick_objects,
    build_by_default: false,
    include_directories: [public_headers, private_headers, support_headers],
  ),
  include_directories: [public_headers, private_headers, support_headers],
  dependencies: [libm, dependency('threads')],
)
