/* With a fesetenv that leaves MXCSR alone, a call on 32-bit x86 still gets the default mode. This
   is a whole Linux program, with no C library. */
#include "base/float_mode.h"

void _start(void)
{
    const uint32_t flush_and_round_up = DEFAULT_MODE | 0x8040 | 0x4000;
    write_float_control(flush_and_round_up);
    float_mode host = enter_default_mode();
    int wrong = read_float_control() != DEFAULT_MODE;
    leave_default_mode(host);
    wrong += read_float_control() != flush_and_round_up;

    enum { EXIT = 1 };
    __asm__ volatile("int $0x80" : : "a"(EXIT), "b"(wrong));
}
