//go:build !windows

package shutdown

// onLogOut has nothing to do: Linux sends a signal, and macOS asks the window to close.
func onLogOut(func()) error { return nil }
