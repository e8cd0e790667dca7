executable('swt-demo',
  'canvas.c', 'draw.c', 'font.c', 'game.c', 'guards.c', 'horde.c', 'level.c', 'main.c',
  'missiles.c', 'panel.c', 'player.c', 'squad.c',
  dependencies: [swarmtick_dep, sdl2, libm],
)
