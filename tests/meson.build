# The tests that need nothing but the library, and so run on every platform.
test('pinned', executable('pinned', 'pinned.c', include_directories: support_headers,
                          dependencies: [scenes_dep, swarmtick_dep, libm]),
     timeout: 300)

cmocka = dependency('cmocka', required: want_tests)
if not cmocka.found()
  subdir_done()
endif

harness_dep = declare_dependency(
  link_with: static_library('harness', 'crowds.c', 'harness.c', 'table_file.c',
                            'checker/checker.c', 'checker/guarded.c',
                            'checker/host_mode.c', 'checker/trial.c',
                            c_args: '-D_GNU_SOURCE', dependencies: [cmocka, support_dep]),
  compile_args: '-D_GNU_SOURCE',
  dependencies: [cmocka, scenes_dep, support_dep, dependency('threads')],
)

# Tables and maps from outside the project. Tests that read them are skipped where they are absent.
data_dir = get_option('test_data')
test_env = {'SWT_TEST_DATA': meson.project_source_root() / data_dir}

foreach name : ['equivalence', 'arguments', 'dispatch', 'promises', 'pins', 'angle', 'grid',
                'grid_equivalence', 'motion', 'select', 'sense', 'steer', 'value', 'vector',
                'walls', 'sliding', 'hunter', 'flow']
  # These hold results against brute force, which takes minutes under an emulator.
  suite = name in ['grid', 'walls', 'sliding', 'flow'] ? 'brute_force' : []
  test(name, executable(name, name + '.c', dependencies: harness_dep), env: test_env, timeout: 600,
       suite: suite)
endforeach

accuracy_sources = files('accuracy/main.c', 'accuracy/call.c', 'accuracy/inputs.c',
                         'accuracy/sense.c', 'accuracy/angle.c', 'accuracy/vector.c',
                         'accuracy/value.c', 'accuracy/motion.c', 'accuracy/steer.c')
test('accuracy', executable('accuracy', accuracy_sources, dependencies: harness_dep), timeout: 600,
     suite: 'brute_force')

if want_bench.allowed() and not meson.is_cross_build()
  test('bench_cli', find_program('bench_cli.sh'), args: swt_bench, timeout: 120)
endif
