#include "agents/vector/scalar.c"
