/* The self-test on each back end, with no more of a C library than the stand-ins have. */
#include <stdio.h>
#include <swarmtick.h>

int main(void)
{
    int wrong = 0;
    for (size_t i = 0; swt_backend_at(i); i++) {
        swt_use_backend(swt_backend_at(i));
        swt_status status = swt_self_test();
        printf("%s: %s\n", swt_backend(), status == SWT_OK ? "ok" : swt_status_text(status));
        wrong += status != SWT_OK;
    }
    return wrong;
}
