#include "walls/scalar.c"
