package platform

import (
	"log/slog"
	"runtime"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"

	"gyre/internal/input"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
)

func TestTheProgramAsksForTheFasterGPU(t *testing.T) {
	var program windows.Handle
	check.OK(t, windows.GetModuleHandleEx(0, nil, &program))
	for _, name := range [...]string{"NvOptimusEnablement", "AmdPowerXpressRequestHighPerformance"} {
		address, err := windows.GetProcAddress(program, name)
		check.OK(t, err)
		var value uint32
		check.OK(t, windows.ReadProcessMemory(windows.CurrentProcess(), address, (*byte)(unsafe.Pointer(&value)), unsafe.Sizeof(value), nil))
		check.Equal(t, name, value, 1)
	}
}

func TestTheInputMethodIsOnOnlyWhileTyping(t *testing.T) {
	runtime.LockOSThread()
	w, err := OpenWindow("Gyre", new(settings.Default()), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Skip(err)
	}
	defer w.Close()
	getContext := windows.NewLazySystemDLL("imm32.dll").NewProc("ImmGetContext")
	var in input.State
	for _, typing := range [...]bool{false, true, false} {
		in.Typing = typing
		w.Poll(&in)
		context, _, _ := getContext.Call(uintptr(unsafe.Pointer(w.glfw.GetWin32Window()))) // 0 says it all
		check.Equal(t, "the window has an input method", context != 0, typing)
	}
}
