#include "agents/steer/scalar.c"
