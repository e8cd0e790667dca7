# This needs nothing but the library, and so runs on every platform. Each back end has its own test,
# which is skipped if this CPU cannot run it. The other tests take those that it can.
pinned = executable('pinned', 'self_test/pinned.c', include_directories: support_headers,
                    dependencies: [scenes_dep, swarmtick_dep, libm])
foreach backend : ['scalar'] + simd_backends
  test('pinned_' + backend, pinned, args: backend, timeout: 300)
endforeach
quick_programs = [pinned]

cmocka = dependency('cmocka', required: want_tests)
if not cmocka.found()
  subdir_done()
endif

harness_dep = declare_dependency(
  link_with: static_library('harness', 'support/guarded.c', 'support/harness.c',
                            'support/host_mode.c', 'support/table_file.c', 'batch/checker.c',
                            'batch/trial.c', 'support/mesh_files.c', 'grid/crowds.c',
                            c_args: '-D_GNU_SOURCE', dependencies: [cmocka, support_dep]),
  compile_args: '-D_GNU_SOURCE',
  dependencies: [cmocka, scenes_dep, support_dep, dependency('threads')],
)

# Tables and maps from outside the project. Tests that read them are skipped where they are absent.
data_dir = get_option('test_data')
test_env = {'SWT_TEST_DATA': meson.project_source_root() / data_dir}

quick = {
  'base': ['dispatch', 'every_job'],
  'batch': ['equivalence', 'arguments', 'promises'],
  'agents': ['angle', 'motion', 'select', 'sense', 'steer', 'value', 'vector',
             'large_world', 'observers', 'quaternion', 'random'],
  'walls': ['hunter'],
  'grid': ['grid_equivalence'],
  'fog': ['fog'],
  'crowd': ['crowd'],
  'self_test': ['pins'],
}
# These hold results against brute force, which takes minutes under an emulator.
brute_force = {
  'walls': ['walls', 'sliding', 'clearance', 'queries', 'heights', 'rays', 'tile_walls'],
  'grid': ['grid', 'hitting', 'sight'],
  'crowd': ['scenes', 'avoiding', 'on_mesh'],
  'nav': ['on_meshes', 'slots'],
  'routes': ['terrain', 'follow', 'horde', 'field', 'field_oracle', 'field_arrival', 'paths', 'path_oracle', 'path_walks'],
}

foreach suite, folders : {'quick': quick, 'brute_force': brute_force}
  foreach folder, names : folders
    foreach name : names
      program = executable(name, folder / name + '.c', dependencies: harness_dep)
      test(name, program, env: test_env, timeout: 600, suite: suite)
      quick_programs += suite == 'quick' ? [program] : []
    endforeach
  endforeach
endforeach

foreach name : ['jams', 'rooms']
  test(name, executable(name, 'crowd' / name + '.c', 'crowd/stage.c', dependencies: harness_dep),
       timeout: 600, suite: 'brute_force')
endforeach

foreach name : ['mesh_paths', 'mesh_fields']
  test(name, executable(name, 'routes' / name + '.c', 'routes/boards.c', dependencies: harness_dep),
       env: test_env, timeout: 600, suite: 'brute_force')
endforeach

test('import', executable('import', 'mesh/import.c', 'mesh/structure.c', dependencies: harness_dep),
     env: test_env, timeout: 600, suite: 'brute_force')

game = static_library('game', 'nav/game.c', 'nav/mayhem.c', dependencies: harness_dep)
foreach name, suite : {'refusals': 'brute_force', 'replay': 'quick', 'carry': 'brute_force', 'orders': 'brute_force',
                       'armies': 'brute_force', 'knots': 'quick', 'seeded_games': 'brute_force'}
  program = executable(name, 'nav' / name + '.c', link_with: game, dependencies: harness_dep)
  test(name, program, env: test_env, timeout: 600, suite: suite)
  quick_programs += suite == 'quick' ? [program] : []
endforeach

test('mesh_queries', executable('mesh_queries', 'mesh/queries.c', dependencies: harness_dep),
     env: test_env, timeout: 600, suite: 'brute_force')

foreach folder, suite : {'base': 'quick', 'grid': 'brute_force'}
  program = executable(folder + '_jobs', folder / 'jobs.c', dependencies: harness_dep)
  test(folder + '_jobs', program, timeout: 600, suite: suite)
  quick_programs += suite == 'quick' ? [program] : []
endforeach

accuracy_sources = []
foreach name : ['main', 'call', 'inputs', 'sense', 'angle', 'vector', 'value', 'motion', 'steer',
                'grid', 'world', 'quaternion', 'random']
  accuracy_sources += files('agents/accuracy' / name + '.c')
endforeach
test('accuracy', executable('accuracy', accuracy_sources, dependencies: harness_dep), timeout: 600,
     suite: 'brute_force')

if want_bench.allowed() and not meson.is_cross_build()
  test('bench_cli', find_program('bench/cli.sh'), args: swt_bench, timeout: 600)
  quick_programs += swt_bench
endif

alias_target('quick_tests', quick_programs)
