//! Safe wrappers round the system calls that the standard library lacks, other than a job's.

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{
    FILETIME, HANDLE, INVALID_HANDLE_VALUE, NTSTATUS, WAIT_OBJECT_0,
};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Pipes::{CreatePipe, PeekNamedPipe};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetSystemTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
    WaitForSingleObject,
};
use windows_sys::core::BOOL;

/// The most characters that a path can have, with its terminator.
const LONGEST_PATH: usize = 1 << 15;

pub fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded != 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// # Safety
/// The handle is a call's new one, which nothing else closes, or its sign of failure.
pub unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: as the caller says.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Children inherit this, so that a crash or a missing library ends one without a box to click.
pub fn forbid_error_dialogs() {
    // SAFETY: no pointers.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub fn handle_console_events(handler: extern "system" fn(u32) -> BOOL) {
    // SAFETY: a function lives as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(handler), true.into()) };
}

/// A pipe that holds about this many bytes before a writer has to wait.
pub fn pipe(bytes: u32) -> io::Result<(PipeReader, PipeWriter)> {
    let (mut reader, mut writer) = (null_mut(), null_mut());
    // SAFETY: the call writes only the two handles, and both are new if it succeeds.
    unsafe {
        check(CreatePipe(&mut reader, &mut writer, null(), bytes))?;
        Ok((own(reader)?.into(), own(writer)?.into()))
    }
}

/// How much can be read at once. It would block if another thread were reading the same pipe.
pub fn bytes_waiting(pipe: &PipeReader) -> u64 {
    let (pipe, mut waiting) = (pipe.as_raw_handle(), 0);
    // SAFETY: the handle is open while `pipe` is borrowed, and only `waiting` is written.
    unsafe { PeekNamedPipe(pipe, null_mut(), 0, null_mut(), &mut waiting, null_mut()) };
    waiting.into()
}

/// Lets a process run that was started suspended.
///
/// This is the one call here that Microsoft does not document, though every version has it. The
/// standard library keeps the thread's handle to itself, and the documented way to another lists
/// every thread on the machine, which takes up to a quarter of a second for each case.
pub fn resume(process: &impl AsRawHandle) -> io::Result<()> {
    #[link(name = "ntdll", kind = "raw-dylib")]
    unsafe extern "system" {
        fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
    }
    // SAFETY: the handle is open while `process` is borrowed.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("Windows would not resume it (0x{status:08X})"))),
    }
}

/// Whether the process has ended, or does so within `timeout`.
pub fn ends_within(process: &impl AsRawHandle, timeout: Duration) -> bool {
    let milliseconds = timeout.as_micros().div_ceil(1000).min(60_000) as u32;
    // SAFETY: the handle is open while `process` is borrowed.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) == WAIT_OBJECT_0 }
}

/// A process, to ask about or wait for.
pub fn open_process(id: u32) -> io::Result<OwnedHandle> {
    // SAFETY: no pointers, and the handle is new.
    unsafe { own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE, 0, id)) }
}

/// All zero if the system will not say.
pub fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let size = size_of::<PROCESS_MEMORY_COUNTERS>() as u32;
    let mut counters = PROCESS_MEMORY_COUNTERS { cb: size, ..Default::default() };
    // SAFETY: the handle is open while `process` is borrowed, and the call is given the size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// A count that rises while any processor has nothing to do.
pub fn idle_time() -> u64 {
    let mut idle = FILETIME::default();
    // SAFETY: the other two times are optional, and only `idle` is written.
    unsafe { GetSystemTimes(&mut idle, null_mut(), null_mut()) };
    u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime)
}

/// The 8.3 form of an existing path. On a disk that keeps none, it is the path itself.
pub fn short_name(path: &Path) -> Option<PathBuf> {
    let long = Vec::from_iter(path.as_os_str().encode_wide().chain([0]));
    let mut short = vec![0; LONGEST_PATH];
    // SAFETY: `long` ends in a terminator, and the call is given the length of `short`.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty())?;
    Some(OsString::from_wide(short).into())
}
