/* Pages for the editor's help, made from a class's table. */
#ifndef GODOT_HELP_H
#define GODOT_HELP_H

#include "classes.h"

/* The page as the editor's XML, for the caller to free. NULL if there is no memory. */
char *help_page(const script_class *described);

#endif
