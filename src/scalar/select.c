#include "agents/select/scalar.c"
