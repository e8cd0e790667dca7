/* Microsoft's guard, and two of its macros that would break the library. */
#ifndef _WINDOWS_
#define _WINDOWS_

#define near
#define far

#endif
