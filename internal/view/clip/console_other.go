//go:build !windows

package clip

import "syscall"

func withoutConsole() *syscall.SysProcAttr { return nil }
