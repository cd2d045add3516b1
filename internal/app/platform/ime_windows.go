package platform

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

// allowInputMethod turns a window's input method on or off. While one is composing Japanese, Chinese or Korean, Windows
// reports every letter's key as VK_PROCESSKEY, which GLFW drops.
func allowInputMethod(window *glfw.Window, allowed bool) {
	const restoreDefault = 0x10 // IACE_DEFAULT; with no flag, the window gets the null context
	var flags uintptr
	if allowed {
		flags = restoreDefault
	}
	associate := windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContextEx")
	_, _, _ = associate.Call(uintptr(unsafe.Pointer(window.GetWin32Window())), 0, flags) // it fails where there is no input method
}
