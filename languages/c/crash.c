/* Keeps what was printed before a crash, and prints its source lines where the system has glibc and
 * addr2line. */

#include "system.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __GLIBC__

#include <execinfo.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FRAMES = 32, OWN_FRAMES = 2, OPTIONS = 4, PATH_BYTES = 4096, STACK_BYTES = 1 << 17 };

/* The linker's names for the start and the end of the program's code. */
extern const char image_start[] __asm__("__executable_start");
extern const char code_end[] __asm__("etext");

/* C++ streams may hold printed text that C's do not know of. */
__attribute__((weak)) void gridcoach_flush(void);

static char program[PATH_BYTES];

static void print_lines(void *const *frames, int count) {
    static char addresses[FRAMES][24];
    char *command[OPTIONS + FRAMES + 1] = {"addr2line", "-Cfips", "-e", program};
    int length = OPTIONS;
    for (int at = OWN_FRAMES; at < count; at++) {
        /* All but the first are return addresses, which lie just past their calls. */
        uintptr_t address = (uintptr_t)frames[at] - (at > OWN_FRAMES);
        if (address >= (uintptr_t)image_start && address < (uintptr_t)code_end) {
#ifdef __PIE__
            address -= (uintptr_t)image_start;
#endif
            snprintf(addresses[at], sizeof addresses[at], "%jx", (uintmax_t)address);
            command[length++] = addresses[at];
        }
    }
    if (length > OPTIONS && SYSTEM(fork)() == 0) {
        SYSTEM(dup2)(STDERR_FILENO, STDOUT_FILENO);
        SYSTEM(execvp)(command[0], command);
        _exit(1);
    }
    SYSTEM(wait)(NULL);
}

static void on_crash(int signal_number) {
    void *frames[FRAMES];
    int count = SYSTEM(backtrace)(frames, FRAMES);
    print_lines(frames, count);
    if (gridcoach_flush) {
        gridcoach_flush();
    }
    fflush(stdout);
    SYSTEM(raise)(signal_number);
}

__attribute__((constructor(101))) static void catch_crashes(void) {
    /* Edits crash by the hundred, and nobody reads where. */
    if (SYSTEM(getenv)("GRIDCOACH_WOVEN")) {
        return;
    }
    /* The first backtrace loads a library, which a damaged heap would not allow later. */
    void *frame = NULL;
    if (SYSTEM(backtrace)(&frame, 1) < 1 || SYSTEM(readlink)("/proc/self/exe", program, PATH_BYTES - 1) < 0) {
        return;
    }
    /* After a stack overflow the handler needs a stack of its own. */
    static char spare[STACK_BYTES];
    stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare};
    SYSTEM(sigaltstack)(&stack, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)(SA_ONSTACK | SA_RESETHAND)};
    const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTRAP};
    for (size_t at = 0; at < sizeof crashes / sizeof *crashes; at++) {
        SYSTEM(sigaction)(crashes[at], &action, NULL);
    }
}

#elif defined _WIN32

static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
    /* Too little stack is left to flush, or to look for a handler. */
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW) {
        TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
    }
    fflush(stdout);
    return EXCEPTION_CONTINUE_SEARCH;
}

/* Left alone, some runtimes end an abort with status 3, as if the program had chosen it. */
static void on_abort(int signal_number) {
    (void)signal_number;
    fflush(stdout);
    fflush(stderr);
    TerminateProcess(GetCurrentProcess(), 0xC0000409);
}

__attribute__((constructor(101))) static void catch_crashes(void) {
    AddVectoredExceptionHandler(0, on_exception);
    signal(SIGABRT, on_abort);
}

#endif
