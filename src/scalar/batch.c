#include "batch/scalar.c"
