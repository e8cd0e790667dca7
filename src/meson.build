recipe = {}
foreach line : import('fs').read('recipe.txt').split('\n')
  words = line.split()
  if words.length() > 0 and not line.startswith('#')
    recipe += {words[0]: recipe.get(words[0], []) + line.split('+=')[1].split()}
  endif
endforeach

common_sources = files(recipe['sources'])
simd_sources = []
foreach topic : recipe['topics']
  common_sources += files('scalar' / topic)
  simd_sources += files('simd' / topic)
endforeach

wanted = get_option('backends')
simd_backends = []
foreach name : recipe.get(host_machine.cpu_family() + '_backends', [])
  if wanted == [] or name in wanted
    simd_backends += name
  endif
endforeach
if simd_backends == [] and wanted != [] and 'scalar' not in wanted
  error('The option backends names none that', host_machine.cpu_family(), 'has.')
endif
summary('Back ends', ' '.join(['scalar'] + simd_backends))

if cc.get_argument_syntax() != 'gcc'
  error('src/recipe.txt has flags for gcc and clang only. See docs/integration.md.')
endif
exact_float_args = recipe['exact_float_args']
every_file_args = recipe['optimise_args'] + exact_float_args
if cc.get_id() == 'gcc'
  every_file_args += recipe['gcc_args']
endif
link_args = []
on_windows = host_machine.system() == 'windows'
if on_windows and cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64'
  every_file_args += recipe['mingw_gcc_args']
  link_args += recipe['mingw_gcc_link_args']
endif

if get_option('simde_dir') != ''
  simde = declare_dependency(compile_args: ['-isystem', get_option('simde_dir')])
else
  # Debian's package has no simde.pc.
  simde = dependency('simde', required: false, include_type: 'system')
endif
if simd_backends.length() > 0 and not cc.has_header('simde/x86/sse2.h', dependencies: simde)
  error('SIMDe was not found. Install it (libsimde-dev on Debian), or set the option simde_dir',
        'to a folder that holds simde/.')
endif

private_headers = include_directories('.')
library_args = every_file_args
library_options = ['c_std=c11', 'optimization=2', 'b_lto=false', 'unity=off']

backend_objects = []
foreach name : simd_backends
  backend_objects += static_library('swt_' + name, simd_sources,
    c_args: every_file_args + recipe[name + '_args'] + ['-DBACKEND=' + name],
    include_directories: [public_headers, private_headers],
    dependencies: simde,
    override_options: library_options,
    gnu_symbol_visibility: 'hidden',
    pic: true,
    build_by_default: false,
  ).extract_all_objects(recursive: false)
  library_args += '-DSWT_WITH_' + name.to_upper()
endforeach

has_shared = get_option('default_library') != 'static'
has_static = get_option('default_library') != 'shared'
if on_windows and has_shared
  library_args += '-DSWT_BUILDING_DLL'
endif

swarmtick = library('swarmtick', common_sources,
  objects: backend_objects,
  c_args: library_args,
  link_args: link_args,
  include_directories: [public_headers, private_headers],
  dependencies: libm,
  override_options: library_options,
  gnu_symbol_visibility: 'hidden',
  # The soname takes the major version. A DLL has none, so that engines find it by its plain name.
  kwargs: on_windows ? {} : {'version': meson.project_version()},
  # A parent's installation needs a shared library, and nothing else of ours.
  install: on_its_own or has_shared,
)

swarmtick_dep = declare_dependency(link_with: swarmtick, include_directories: public_headers)
meson.override_dependency('swarmtick', swarmtick_dep)
swarmtick_objects = [swarmtick.extract_all_objects(recursive: false), backend_objects]
