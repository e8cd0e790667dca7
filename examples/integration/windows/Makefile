# make SWARMTICK=<where the Windows build is installed> && wine game.exe
game.exe: ../main.c swarmtick.dll
	x86_64-w64-mingw32-gcc -O2 -I$(SWARMTICK)/include $< $(SWARMTICK)/lib/swarmtick.dll.a -o $@

# Windows looks for a DLL beside the program.
swarmtick.dll: $(SWARMTICK)/bin/swarmtick.dll
	cp $< $@
