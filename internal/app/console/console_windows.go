package console

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// streams returns where each standard stream can be seen, or else unseen. A windowed program has no console.
func streams(unseen io.Writer) (stdout, stderr io.Writer) {
	return reach(os.Stdout, unseen), reach(os.Stderr, unseen)
}

// reach gives the stream if it leads somewhere, or else the parent's console, or else unseen.
func reach(standard *os.File, unseen io.Writer) io.Writer {
	if kind, err := windows.GetFileType(windows.Handle(standard.Fd())); err == nil && kind != windows.FILE_TYPE_UNKNOWN {
		return standard
	}
	const parent = uintptr(^uint32(0))
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parent) // opening it tells whether there is one
	file, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return unseen
	}
	return file
}

// showDialog waits for its message box to be dismissed.
func showDialog(title, text string, failed bool) {
	style := uint32(windows.MB_ICONINFORMATION)
	if failed {
		style = windows.MB_ICONERROR
	}
	wide := windows.StringToUTF16Ptr
	_, _ = windows.MessageBox(0, wide(text), wide(title), style|windows.MB_SETFOREGROUND) // there is nowhere left to report a failure
}
