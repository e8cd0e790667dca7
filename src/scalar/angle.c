#include "agents/angle/scalar.c"
