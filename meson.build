project('swarmtick', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'default_library=both'],
)

cc = meson.get_compiler('c')
libm = cc.find_library('m', required: false)
public_headers = include_directories('include')

add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wconversion', '-Wstrict-prototypes',
                             '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

# A parent project gets the library and nothing else, unless it asks.
on_its_own = not meson.is_subproject()

subdir('src')
if on_mingw and has_shared
  subdir('packaging/mingw')
endif
swarmtick_dep = declare_dependency(link_with: get_variable('dll', swarmtick),
                                   include_directories: public_headers)
meson.override_dependency('swarmtick', swarmtick_dep)
if on_its_own
  subdir('packaging')
endif

want_tests = get_option('tests').disable_auto_if(not on_its_own)
want_bench = get_option('bench').disable_auto_if(not on_its_own)

if want_tests.allowed() or want_bench.allowed()
  subdir('tests/support')
  subdir('bench/scenes')
endif
if want_bench.allowed()
  subdir('bench')
endif
if want_tests.allowed()
  subdir('tests')
endif

subdir('examples')
