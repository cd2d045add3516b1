package shutdown

import (
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	endSession = 0x16 // WM_ENDSESSION
	// listenerTitle names the hidden window. Windows shows it if the log-out is kept waiting.
	listenerTitle = "Gyre is saving"
)

// onLogOut calls save when the session ends, after which Windows may end the process at any moment.
//
// Windows signals no program that has windows. It sends each window a message instead, and waits only for the answer.
// The game's window could not answer late, since the game cannot close from inside its own event loop. So a hidden
// window listens, on a thread of its own, for as long as the program runs.
func onLogOut(save func()) error {
	opened := make(chan error)
	go func() {
		runtime.LockOSThread() // messages go to the thread that made the window
		user := windows.NewLazySystemDLL("user32.dll")
		err := openListener(user, save)
		opened <- err
		var message [8]uintptr // room for a MSG
		for err == nil {
			// Messages that are sent are handled within this call. Those that are posted, and returned here, do not matter.
			if result, _, _ := user.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0); int32(result) <= 0 {
				return
			}
		}
	}()
	return <-opened
}

// openListener makes a top-level window that is never shown. A message-only window would not be told of a log-out.
func openListener(user *windows.LazyDLL, save func()) error {
	class := windows.StringToUTF16Ptr("STATIC") // a system class, which needs no registering
	title := windows.StringToUTF16Ptr(listenerTitle)
	window, _, err := user.NewProc("CreateWindowExW").Call(0, uintptr(unsafe.Pointer(class)), uintptr(unsafe.Pointer(title)), 0, 0, 0, 0, 0, 0, 0, 0, 0)
	if window == 0 {
		return fmt.Errorf("making a hidden window: %w", err)
	}
	byDefault := user.NewProc("DefWindowProcW")
	handle := windows.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		if uint32(message) == endSession && wParam != 0 { // 0 means that the log-out was called off
			save()
		}
		result, _, _ := byDefault.Call(window, message, wParam, lParam) // it cannot fail
		return result
	})
	const procedure = ^uintptr(3) // GWLP_WNDPROC, which is -4
	if previous, _, err := user.NewProc("SetWindowLongPtrW").Call(window, procedure, handle); previous == 0 {
		return fmt.Errorf("listening to a hidden window: %w", err)
	}
	return nil
}
