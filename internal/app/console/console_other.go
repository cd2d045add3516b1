//go:build !windows

package console

import "os"

// reach returns the stream unchanged, since systems other than Windows give every program its standard streams.
func reach(standard *os.File) *os.File { return standard }

// showBox is never called on these systems, because reach always succeeds.
func showBox(string, string, bool) {}
