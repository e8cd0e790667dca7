/* Vectors and angles in double, whose rounding is too small to show beside a float's. */
#ifndef TESTS_ACCURACY_DOUBLES_H
#define TESTS_ACCURACY_DOUBLES_H

#include "tests/support/harness.h"

/* In 2D, z is 0. */
typedef struct vec {
    double x, y, z;
} vec;

/* To the nearest floats. */
static inline vec rounded(vec v)
{
    /* Without `volatile`, gcc 12 vectorises the round trip of x and y, and then drops it. */
    volatile float x = (float)v.x, y = (float)v.y, z = (float)v.z;
    return (vec){x, y, z};
}

static inline vec vec_of(point p)
{
    return (vec){p.x, p.y, p.z};
}

static inline point point_of(vec v)
{
    return (point){(float)v.x, (float)v.y, (float)v.z};
}

static inline vec plus(vec a, vec b)
{
    return (vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec minus(vec a, vec b)
{
    return (vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec scaled(vec v, double scale)
{
    return (vec){v.x * scale, v.y * scale, v.z * scale};
}

static inline double dot(vec a, vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vec cross(vec a, vec b)
{
    return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length(vec v)
{
    return sqrt(dot(v, v));
}

static inline double distance(vec a, vec b)
{
    return length(minus(a, b));
}

static inline vec with_length(vec v, double wanted)
{
    return scaled(v, wanted / length(v));
}

static inline vec unit(vec v)
{
    return with_length(v, 1);
}

static inline vec no_longer_than(vec v, double limit)
{
    return length(v) > limit ? with_length(v, limit) : v;
}

/* From 0 to pi. */
static inline double angle_between(vec a, vec b)
{
    return atan2(length(cross(a, b)), dot(a, b));
}

static inline double heading_of(vec v)
{
    return atan2(v.y, v.x);
}

static inline vec turned_about(vec v, vec axis, double angle)
{
    vec pole = unit(axis), along = scaled(pole, dot(pole, v));
    return plus(along,
                plus(scaled(minus(v, along), cos(angle)), scaled(cross(pole, v), sin(angle))));
}

static inline vec turned(vec v, double angle)
{
    return turned_about(v, (vec){0, 0, 1}, angle);
}

static inline double short_way(double from, double to)
{
    return remainder(to - from, 2 * PI);
}

/* `value`, held from -limit to limit. */
static inline double capped(double value, double limit)
{
    return fmax(-limit, fmin(value, limit));
}

/* The reference's M. */
static inline double larger(double a, double b)
{
    return fmax(fabs(a), fabs(b));
}

#endif
