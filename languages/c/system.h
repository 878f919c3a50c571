/* Calls the system's own function, though the solution may have a global of the same name. */

#ifdef _WIN32

#include <io.h>

#define SYSTEM(name) _##name
#define NOWHERE "NUL"

#else

#define _GNU_SOURCE
#include <dlfcn.h>

#define SYSTEM(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define NOWHERE "/dev/null"

#endif
