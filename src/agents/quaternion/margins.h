/* The thresholds that the reference and the SIMD body share. Each is a few roundings wide. */
#ifndef SWT_QUATERNION_MARGINS_H
#define SWT_QUATERNION_MARGINS_H

/* A smaller turn could be rounded away, and a damped one would then never arrive. */
#define LEAST_DAMPED_TURN 1e-6f
/* Unit quaternions whose dot product is within this of 0 are a half turn apart. */
#define HALF_TURN_DOT 5e-7f
/* Quaternions whose difference, squared, is below this are the same but for rounding. */
#define SAME_POSE_SQUARED 2.5e-13f

#endif
