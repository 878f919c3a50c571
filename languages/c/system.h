/* What differs between systems. SYSTEM calls the system's own function, though the solution may have
 * a global of the same name. */

#ifdef _WIN32

#include <io.h>
#include <stdio.h>
#include <windows.h>

#define SYSTEM(name) _##name
#define NOWHERE "NUL"

static inline DWORD WINAPI keep_flushing(void *stream) {
    while (fflush(stream) == 0) {
        Sleep(20);
    }
    return 0;
}

/* There is no buffering by lines here, and with no buffer each character would cost a system call. */
#define FLUSH_PROMPTLY(stream) CreateThread(NULL, 1 << 16, keep_flushing, stream, 0, NULL)

#else

#define _GNU_SOURCE
#include <dlfcn.h>

#define SYSTEM(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define NOWHERE "/dev/null"
#define FLUSH_PROMPTLY(stream) setvbuf(stream, NULL, _IOLBF, BUFSIZ)

#endif
