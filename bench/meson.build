peer_libraries = []
built_peers = ''
peer_args = []
# Without -fno-math-errno, a square root would be a branch and a call.
plain_args = ['-fno-math-errno']
if get_option('peers')
  subdir('peers')
endif

peer_libraries += static_library('plain', 'peers/plain_structs.c', 'peers/plain_grid.c',
  'peers/plain_hits.c', 'peers/plain_paths.c',
  c_args: plain_args,
  dependencies: [scenes_dep, support_dep],
  override_options: ['optimization=3'],
)

swt_bench = executable('swt-bench',
  'harness/catalogue.c', 'harness/check_peers.c', 'harness/command_line.c',
  'harness/fixed_run.c', 'harness/main.c', 'harness/report.c', 'harness/timing.c',
  'cases/crowds.c', 'cases/fields.c', 'cases/fog.c', 'cases/hits.c', 'cases/kernels.c',
  'cases/large_worlds.c', 'cases/levels.c', 'cases/mesh_builds.c', 'cases/meshes.c',
  'cases/neighbours.c', 'cases/neighbours_setup.c', 'cases/observers.c',
  'cases/orders.c', 'cases/paths.c', 'cases/scenes.c', 'cases/selections.c',
  'cases/structs.c', 'cases/walls.c',
  c_args: ['-D_POSIX_C_SOURCE=200809L', '-DBUILT_PEERS=' + built_peers] + peer_args,
  link_with: peer_libraries,
  dependencies: [scenes_dep, support_dep],
)
