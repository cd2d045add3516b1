//go:build !windows

package console

import "os"

// reach always succeeds, since other systems give every program its streams.
func reach(standard *os.File) *os.File { return standard }

// showBox is therefore never called.
func showBox(string, string, bool) {}
