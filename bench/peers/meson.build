# Other ways to do the same jobs, for swt-bench to time. None is ever linked into the library.
add_languages('cpp', native: false)
prefix = get_option('peers_prefix')
cpp = meson.get_compiler('cpp')
on_x86_64 = host_machine.cpu_family() == 'x86_64'

# Left to itself, gcc would use half of an AVX-512 register.
native = ['-march=native'] + (on_x86_64 ? ['-mprefer-vector-width=512'] : [])
fast = ['-ffast-math', '-ffp-contract=fast']
avx2 = ['-march=haswell', '-maes', '-mtune=native']

# Suffix: the C flags, and ISPC's target.
instruction_sets = {'': [native, 'host']}
if on_x86_64
  has_avx512 = cc.get_define('__AVX512VL__', args: native) != ''
  has_avx2 = cc.get_define('__AVX2__', args: native) != ''
  # A build with peers is for this machine alone, so `plain` may use what our avx2 back end does.
  plain_args += has_avx2 ? avx2 + ['-ffp-contract=fast'] : []
  if has_avx512
    instruction_sets = {
      '': [native, 'avx512skx-i32x16'],
      '_avx2': [avx2, 'avx2-i32x16'],
    }
  elif has_avx2
    instruction_sets = {'': [native, 'avx2-i32x16']}
  endif
endif

# Name: the source, its flags, and any object that goes with it.
peers = {
  'engine': ['engine.c', ['-O2', '-fno-tree-vectorize', '-fno-tree-slp-vectorize'], []],
  'roofline': ['roofline.c', native + fast, []],
}

versions = ['@0@ @1@'.format(cc.get_id(), cc.version())]

ispc = find_program(prefix / 'bin/ispc', 'ispc', required: false)
if ispc.found()
  said = run_command(ispc, '--version', check: true).stdout()
  versions += 'ISPC ' + said.split('), ')[1].split()[0]
endif

highway = prefix != '' ? ['-isystem', prefix / 'include'] : []
has_highway = cpp.has_header('hwy/highway.h', args: highway)
if has_highway
  parts = []
  foreach part : ['HWY_MAJOR', 'HWY_MINOR', 'HWY_PATCH']
    parts += cpp.get_define(part, prefix: '#include <hwy/highway.h>', args: highway)
  endforeach
  has_highway = '.'.join(parts).version_compare('>=1.4')
  versions += has_highway ? 'Highway ' + '.'.join(parts) : []
endif

foreach suffix, set : instruction_sets
  peers += {'autovec' + suffix: ['autovec.c', set[0] + fast + ['-funroll-loops'], []]}
  if ispc.found()
    object = custom_target(input: 'loops.ispc', output: 'loops' + suffix + '.o',
      command: [ispc, '@INPUT@', '-o', '@OUTPUT@', '-O3', '--pic', '--werror', '--target=' + set[1],
                '--opt=fast-math', '--opt=disable-assertions', '--math-lib=fast',
                '-DPEER=peer_ispc' + suffix],
    )
    peers += {'ispc' + suffix: ['ispc.c', [], object]}
  endif
  if has_highway
    peers += {'highway' + suffix: ['highway.cpp', set[0] + highway + ['-ffp-contract=fast'], []]}
  endif
endforeach

if cpp.has_header('nanoflann.hpp')
  digits = cpp.get_define('NANOFLANN_VERSION', prefix: '#include <nanoflann.hpp>')
  versions += 'nanoflann @0@.@1@.@2@'.format(digits[2], digits[3], digits[4])
  peers += {
    'nanoflann': ['nanoflann.cpp', native + fast + ['-DRADIUS_SEARCH=false'], []],
    'nanoflann_radius': ['nanoflann.cpp', native + fast + ['-DRADIUS_SEARCH=true'], []],
  }
endif

foreach name, parts : peers
  args = parts[1] + ['-DPEER=peer_' + name, '-DNDEBUG']
  peer_libraries += static_library(name, parts[0], parts[2],
    c_args: args,
    cpp_args: args,
    include_directories: support_headers,
    override_options: ['optimization=3', 'cpp_std=c++17'],
  )
  built_peers += 'PEER(@0@)'.format(name)
endforeach

detour = [cpp.find_library('DetourCrowd', required: false), cpp.find_library('Detour', required: false)]
detour_headers = '-isystem/usr/include/recastnavigation'
if detour[0].found() and cpp.has_header('DetourCrowd.h', args: detour_headers)
  versions += 'DetourCrowd as packaged'
  peer_args += '-DHAS_DETOUR'
  peer_libraries += static_library('detour', 'detour.cpp',
    cpp_args: detour_headers,
    dependencies: detour,
    include_directories: [public_headers, support_headers],
    override_options: ['optimization=3', 'cpp_std=c++17'],
  )
endif

libtcod = cc.find_library('tcod', has_headers: 'libtcod/fov.h', required: false)
if libtcod.found()
  versions += 'libtcod as packaged'
  peer_args += '-DHAS_LIBTCOD'
  peer_libraries += static_library('libtcod', 'libtcod.c',
    c_args: plain_args,
    dependencies: libtcod,
    include_directories: [public_headers, support_headers],
    override_options: ['optimization=3'],
  )
endif

configure_file(output: 'versions.txt', capture: true, command: ['echo', ', '.join(versions)])
