package console

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// reach gives the stream if it leads somewhere, or else the parent's console, or else nil.
func reach(standard *os.File) *os.File {
	if kind, err := windows.GetFileType(windows.Handle(standard.Fd())); err == nil && kind != windows.FILE_TYPE_UNKNOWN {
		return standard
	}
	const parent = uintptr(^uint32(0))
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parent) // opening it tells whether there is one
	file, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return nil
	}
	return file
}

func showBox(title, text string, failed bool) {
	style := uint32(windows.MB_ICONINFORMATION)
	if failed {
		style = windows.MB_ICONERROR
	}
	wide := func(s string) *uint16 { return windows.StringToUTF16Ptr(strings.ReplaceAll(s, "\x00", "")) }
	_, _ = windows.MessageBox(0, wide(text), wide(title), style|windows.MB_SETFOREGROUND) // there is nowhere left to report a failure
}
