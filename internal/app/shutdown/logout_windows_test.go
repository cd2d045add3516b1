package shutdown

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"gyre/internal/testing/check"
)

func TestALogOutStopsTheGameAndWaitsForItToSave(t *testing.T) {
	const queryEndSession = 0x11
	requested, done, err := Notify()
	check.OK(t, err)
	user := windows.NewLazySystemDLL("user32.dll")
	window, _, err := user.NewProc("FindWindowW").Call(0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(listenerTitle))))
	if window == 0 {
		t.Fatal(err)
	}
	send := func(message, ending uintptr) uintptr {
		answer, _, _ := user.NewProc("SendMessageW").Call(window, message, ending, 0) // the answer says it all
		return answer
	}

	check.Equal(t, "it agrees to a log-out", send(queryEndSession, 0), 1)
	send(endSession, 0)
	select {
	case <-requested:
		t.Fatal("a log-out that was called off stopped the game")
	default:
	}

	var saved atomic.Bool
	var game sync.WaitGroup
	game.Go(func() {
		select {
		case <-requested:
			time.Sleep(50 * time.Millisecond) // an answer that did not wait would come in this time
			saved.Store(true)
		case <-time.After(time.Minute):
		}
		done()
	})
	send(endSession, 1)
	check.Equal(t, "saved before Windows had its answer", saved.Load(), true)
	game.Wait()
}
