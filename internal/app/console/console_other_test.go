//go:build !windows

package console

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"gyre/internal/testing/check"
)

// awkward is a message that a shell, AppleScript, markup and an option parser would each misread.
const awkward = `--help: "my" <b>top</b> & $HOME\n.obj` + "\nis damaged"

// TestMain lets the test program stand in for a game that says something and ends.
func TestMain(m *testing.M) {
	fate, playing := os.LookupEnv("GYRE_TEST_FATE")
	if !playing {
		os.Exit(m.Run())
	}
	c := Open()
	_, _ = fmt.Fprintln(c.Stderr, awkward+"\x00") // the test looks for it
	c.Close("Gyre", fate == "failure")
}

// dialogAfter runs that game with no terminal, and returns the arguments that the only dialog program was given.
func dialogAfter(t *testing.T, fate, dialog string, stderr io.Writer) []string {
	t.Helper()
	folder := t.TempDir()
	check.OK(t, os.WriteFile(filepath.Join(folder, dialog), []byte("#!/bin/sh\nprintf '%s|' \"$@\" >&3\n"), 0o755))
	shown, showing, err := os.Pipe() // the dialog inherits it, so it ends when the game and any dialog both have
	check.OK(t, err)
	program, err := os.Executable()
	check.OK(t, err)
	game := exec.Command(program)
	game.Env = append(os.Environ(), "GYRE_TEST_FATE="+fate, "PATH="+folder)
	game.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	game.Stderr = stderr
	game.ExtraFiles = []*os.File{showing}
	check.OK(t, game.Run())
	check.OK(t, showing.Close())
	arguments, err := io.ReadAll(shown)
	check.OK(t, err)
	check.OK(t, shown.Close())
	return strings.FieldsFunc(string(arguments), func(r rune) bool { return r == '|' })
}

func TestAFailureThatNobodyWouldSeeGetsADialogWithItsTextIntact(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("this would open a real dialog")
	}
	for dialog, want := range map[string]string{
		"zenity":   "--text=" + awkward,
		"kdialog":  "<qt>--help: &#34;my&#34; &lt;b&gt;top&lt;/b&gt; &amp; $HOME&#92;n.obj<br>is damaged</qt>",
		"xmessage": "Gyre\n\n" + awkward,
	} {
		journal, err := os.Create(filepath.Join(t.TempDir(), "journal"))
		check.OK(t, err)
		if arguments := dialogAfter(t, "failure", dialog, journal); !slices.Contains(arguments, want) {
			t.Errorf("%s was given %q", dialog, arguments)
		}
		check.OK(t, journal.Close())
		logged, err := os.ReadFile(journal.Name())
		check.OK(t, err)
		check.Equal(t, "the journal has it too", strings.HasPrefix(string(logged), awkward), true)
	}
}

func TestThereIsNoDialogForASuccessOrForAProgramThatReadsTheErrors(t *testing.T) {
	check.Equal(t, "after a success", len(dialogAfter(t, "success", "zenity", nil)), 0)
	check.Equal(t, "through a pipe", len(dialogAfter(t, "failure", "zenity", io.Discard)), 0)
}

func TestOnMacOSTheTextIsAnArgumentAndNoPartOfTheScript(t *testing.T) {
	command := dialogCommands("darwin", "Gyre", awkward)[0]
	plain := dialogCommands("darwin", "Gyre", "text")[0]
	last := len(command) - 1
	check.Equal(t, "all but the text", fmt.Sprint(command[:last]), fmt.Sprint(plain[:last]))
	check.Equal(t, "the end", [3]string(command[last-2:]), [...]string{"--", "Gyre", awkward})
}
