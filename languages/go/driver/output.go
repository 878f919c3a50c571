//go:build !windows

package driver

import "syscall"

func copyOfOutput() uintptr {
	descriptor, _ := syscall.Dup(syscall.Stdout)
	return uintptr(descriptor)
}
