#include "agents/sense/scalar.c"
