//! Why a program did not start, or died, in words.

use std::io;
use std::path::Path;

use windows_sys::Win32::Foundation::*;

use crate::process::Exit;

/// The exceptions that .NET and MSVC's C++ raise for one of their own that nothing caught.
const UNCAUGHT: [u32; 2] = [0xE043_4352, 0xE06D_7363];

/// For a file that exists.
pub fn why_refused(_: &Path, error: &io::Error) -> Option<String> {
    let cause = match error.raw_os_error()?.cast_unsigned() {
        ERROR_BAD_EXE_FORMAT | ERROR_EXE_MACHINE_TYPE_MISMATCH => {
            "it is not a program for this system; rebuild it here or, for a script, give the command that runs it after --"
        }
        ERROR_SHARING_VIOLATION => "another program is still writing it; let the build finish",
        ERROR_ELEVATION_REQUIRED => {
            "Windows would run it only as administrator; rename it if it has setup, install or update in its name"
        }
        ERROR_ACCESS_DENIED | ERROR_VIRUS_INFECTED | ERROR_VIRUS_DELETED => {
            "Windows refused to run it; check its permissions, and your virus scanner's history"
        }
        ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION | ERROR_ACCESS_DISABLED_BY_POLICY => {
            "Smart App Control or a policy of this machine forbids unsigned programs; use Python, Java or JavaScript, or ask whoever manages it"
        }
        _ => return None,
    };
    Some(cause.into())
}

/// Windows starts a program before it loads the libraries, so their faults show as exits.
pub fn why_not_loaded(exit: Exit) -> Option<&'static str> {
    let is_library = matches!(
        exit,
        Exit::Crashed(
            STATUS_DLL_NOT_FOUND
                | STATUS_ENTRYPOINT_NOT_FOUND
                | STATUS_ORDINAL_NOT_FOUND
                | STATUS_INVALID_IMAGE_FORMAT
                | STATUS_DLL_INIT_FAILED
        )
    );
    is_library.then_some(
        "a DLL that it needs is missing or unfit; put its compiler's bin folder on the PATH, or link it with -static",
    )
}

/// An exception ends a process with its own code for the status.
pub fn ending(status: i32) -> Exit {
    let code = status.cast_unsigned();
    let is_exception = code >> 16 == 0xC000 || status == STATUS_BREAKPOINT;
    if is_exception || UNCAUGHT.contains(&code) {
        Exit::Crashed(status)
    } else {
        Exit::Exited(status)
    }
}

/// An exception's code and what it usually means in a solution.
pub fn describe_crash(status: i32) -> String {
    let meaning = match status {
        STATUS_ACCESS_VIOLATION => "an access violation: usually an index out of bounds",
        STATUS_STACK_OVERFLOW => {
            "a stack overflow: recursion that never ends, or that needs more stack than the program was linked with"
        }
        STATUS_STACK_BUFFER_OVERRUN => {
            "an abort: a failed assertion, an uncaught exception, a panic or a write past a local array"
        }
        STATUS_HEAP_CORRUPTION => "a damaged heap: usually a write past the end of an array",
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => {
            "an arithmetic fault: usually a division or remainder by zero"
        }
        STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION => {
            "an illegal instruction: often a signed overflow, or a function that ends without returning a value"
        }
        STATUS_BREAKPOINT => "a breakpoint: usually a failed check in a debug build",
        STATUS_NO_MEMORY => "a want of memory",
        STATUS_CONTROL_C_EXIT => "an interrupt that gridcoach did not send",
        _ => "an exception that it did not catch",
    };
    format!("0x{status:08X}, {meaning}")
}
