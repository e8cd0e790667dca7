#include "grid/scalar.c"
