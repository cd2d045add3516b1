// Package console gets the game's messages to the player, even when it was started from a desktop and has no terminal.
package console

import (
	"io"
	"strings"
)

// Console is where messages go.
type Console struct {
	Stdout, Stderr io.Writer
	unseen         strings.Builder // what went where nobody is looking
}

// Open uses the standard streams that there are, or on Windows the console of whoever started the program.
func Open() *Console {
	c := new(Console)
	c.Stdout, c.Stderr = streams(&c.unseen)
	return c
}

// Close shows what nobody can have seen in a system dialog.
func (c *Console) Close(title string, failed bool) {
	text := strings.ReplaceAll(strings.ToValidUTF8(c.unseen.String(), "\uFFFD"), "\x00", "")
	text = strings.TrimSpace(text)
	if text != "" {
		showDialog(title, text, failed)
	}
}
