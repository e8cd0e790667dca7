#include "tests/support/host_mode.h"

#include <fenv.h>

#include "base/compiler.h"

#if defined(ON_X86_64)
enum { FLUSH_BITS = 0x8040, FLAG_BITS = 0x3F };
#elif defined(ON_AARCH64)
enum { FLUSH_BITS = 1 << 24, FLAG_BITS = 0 };
#else
enum { FLUSH_BITS = 0, FLAG_BITS = 0 };
#define read_float_control() (uint32_t)(fegetround() | fegetexcept())
#define write_float_control(bits) (void)(bits)
#endif

static uint32_t entered;

static uint32_t current_mode(void)
{
    return read_float_control() & ~(uint32_t)FLAG_BITS;
}

void enter_host_mode(host_mode mode)
{
    fesetenv(FE_DFL_ENV);
    if (mode == HOST_FLUSH_TO_ZERO)
        write_float_control(read_float_control() | FLUSH_BITS);
    if (mode == HOST_ROUND_UP || mode == HOST_ROUND_TO_ZERO)
        fesetround(mode == HOST_ROUND_UP ? FE_UPWARD : FE_TOWARDZERO);
    if (mode == HOST_TRAPS)
        feenableexcept(FE_ALL_EXCEPT);
    entered = current_mode();
}

bool leave_host_mode(void)
{
    bool kept = current_mode() == entered;
    fesetenv(FE_DFL_ENV);
    return kept;
}
