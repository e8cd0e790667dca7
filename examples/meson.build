# Automatic only in a native build of swarmtick itself.
only_on_request = meson.is_subproject() or meson.is_cross_build()
want_examples = get_option('examples').disable_auto_if(only_on_request)
want_demo = get_option('demo').disable_auto_if(only_on_request)

if want_examples.allowed()
  executable('structs', 'structs.c', dependencies: swarmtick_dep)
  executable('shooter', 'shooter.c', dependencies: swarmtick_dep)
  executable('stealth', 'stealth.c', dependencies: swarmtick_dep)
  executable('strategy', 'strategy.c', dependencies: swarmtick_dep)
  executable('two_floors', 'two_floors.c', dependencies: swarmtick_dep)
  executable('jobs', 'jobs.c', 'thread_pool.c',
             dependencies: [swarmtick_dep, dependency('threads')])
endif

sdl2 = dependency('sdl2', required: want_demo, include_type: 'system')
if sdl2.found()
  subdir('demo')
endif
