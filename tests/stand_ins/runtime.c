/* The static part of Microsoft's C runtime. */
#include <stdint.h>

int _fltused;
uintptr_t __security_cookie = 0x5EED;

int _DllMainCRTStartup(void)
{
    return 1;
}

/* Both must keep the arguments' registers. __chkstk touches each page of a frame whose size is in
 * rax. */
__asm__(".globl __security_check_cookie, __chkstk\n"
        "__security_check_cookie:\n"
        "    cmpq __security_cookie(%rip), %rcx\n"
        "    je 2f\n"
        "    ud2\n"
        "__chkstk:\n"
        "    movq %rsp, %r10\n"
        "    movq %rsp, %r11\n"
        "    subq %rax, %r11\n"
        "1:  subq $4096, %r10\n"
        "    testb $0, (%r10)\n"
        "    cmpq %r11, %r10\n"
        "    ja 1b\n"
        "2:  retq\n");
