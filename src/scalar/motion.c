#include "agents/motion/scalar.c"
