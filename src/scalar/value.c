#include "agents/value/scalar.c"
