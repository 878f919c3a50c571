package driver

import "syscall"

func copyOfOutput() uintptr {
	var handle syscall.Handle
	process, _ := syscall.GetCurrentProcess()
	_ = syscall.DuplicateHandle(process, syscall.Stdout, process, &handle, 0, false, syscall.DUPLICATE_SAME_ACCESS)
	return uintptr(handle)
}
