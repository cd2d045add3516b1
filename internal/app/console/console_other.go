//go:build !windows

package console

import (
	"html"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/term"
)

// streams returns the standard streams, which these systems give every program. Errors are copied to unseen if nobody
// is looking at theirs.
func streams(unseen io.Writer) (stdout, stderr io.Writer) {
	if watched(os.Stderr) {
		return os.Stdout, os.Stderr
	}
	return os.Stdout, io.MultiWriter(unseen, os.Stderr)
}

// watched reports whether a person or a program attends to a stream: it is a terminal or a pipe, or it was redirected
// from a terminal. Finder gives /dev/null, and a Linux menu the session's journal or log file.
func watched(stream *os.File) bool {
	if info, err := stream.Stat(); err == nil && info.Mode()&fs.ModeNamedPipe != 0 || term.IsTerminal(int(stream.Fd())) {
		return true
	}
	terminal, err := os.Open("/dev/tty")
	if err == nil {
		_ = terminal.Close() // it was only read
	}
	return err == nil
}

// showDialog starts the first dialog program that the system has, if the game has failed. It does not wait, so that a
// script that happens to have no terminal is never held up.
func showDialog(title, text string, failed bool) {
	if !failed {
		return
	}
	for _, words := range dialogCommands(runtime.GOOS, title, text) {
		dialog := exec.Command(words[0], words[1:]...)
		dialog.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // launchd ends a program's process group with it
		if dialog.Start() == nil {
			return
		}
	}
}

// dialogCommands lists the ways to show an error, the best first. The text may hold a player's file names, so none
// lets it be read as an option, a script or markup.
func dialogCommands(system, title, text string) [][]string {
	if system == "darwin" {
		const script = "on run arguments\nactivate\ndisplay alert (item 1 of arguments) message (item 2 of arguments) as critical\nend run"
		return [][]string{{"/usr/bin/osascript", "-e", script, "--", title, text}}
	}
	// kdialog expands backslashes, and cannot be told that its text is plain.
	rich := "<qt>" + strings.NewReplacer("\n", "<br>", `\`, "&#92;").Replace(html.EscapeString(text)) + "</qt>"
	return [][]string{
		{"zenity", "--error", "--no-markup", "--title=" + title, "--text=" + text},
		{"kdialog", "--title", title, "--error", rich},
		{"xmessage", "-center", "-geometry", "640x240", "-xrm", "*message.wrap: word", "-default", "okay", "-title", title, title + "\n\n" + text},
	}
}
