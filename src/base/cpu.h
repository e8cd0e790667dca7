/* What the CPU, and the operating system on it, can run. */
#ifndef SWT_CPU_H
#define SWT_CPU_H

typedef enum cpu_level {
    CPU_BASELINE = 1, /* whatever the compiler's target always has: SSE2, NEON, simd128 */
    CPU_AVX2,
    CPU_AVX512,
} cpu_level;

cpu_level swt_cpu_level(void);

#endif
