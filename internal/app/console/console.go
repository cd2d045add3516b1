// Package console gets the game's messages to the player, even on Windows, where a windowed program has no console.
package console

import (
	"io"
	"os"
	"strings"
)

// Console is where messages go.
type Console struct {
	Stdout, Stderr io.Writer
	unseen         strings.Builder // what had nowhere to go
}

// Open uses the standard streams that there are, or else the console of whoever started the program.
func Open() *Console {
	c := new(Console)
	c.Stdout, c.Stderr = c.stream(os.Stdout), c.stream(os.Stderr)
	return c
}

func (c *Console) stream(standard *os.File) io.Writer {
	if file := reach(standard); file != nil {
		return file
	}
	return &c.unseen
}

// Close shows what had nowhere to go in a message box, and waits for that to be dismissed.
func (c *Console) Close(title string, failed bool) {
	if text := strings.TrimSpace(c.unseen.String()); text != "" {
		showBox(title, text, failed)
	}
}
