package clip

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// withoutConsole keeps Windows from opening a console window for ffmpeg, over the game.
func withoutConsole() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
