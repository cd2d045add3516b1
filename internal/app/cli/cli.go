// Package cli gives the programs the same flags, help, errors and exit statuses.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"gyre/internal/base/version"
)

// The exit statuses.
const (
	Success    = 0
	Failure    = 1
	WrongUsage = 2
)

// Common is the flags that every program has.
type Common struct {
	Version kong.VersionFlag `help:"Print the version and exit."`
}

// UsageError marks an error as the fault of the command line.
type UsageError struct{ error }

// Usage marks an error as a UsageError. It returns nil for nil.
func Usage(err error) error {
	if err == nil {
		return nil
	}
	return UsageError{err}
}

// Program is a command and where its output goes.
type Program struct {
	Name, About    string
	Stdout, Stderr io.Writer
}

// Run parses the arguments into flags, calls run with the name of the command
// that was chosen, if there are commands, and returns the exit status.
func Run[Flags any](p Program, args []string, run func(flags *Flags, command string) error) int {
	var flags Flags
	answered := false // by --help or --version
	parser := kong.Must(&flags, kong.Name(p.Name), kong.Description(p.About), kong.Writers(p.Stdout, p.Stderr),
		kong.Vars{"version": p.Name + " " + version.Number}, kong.Exit(func(int) { answered = true }))
	parsed, err := parser.Parse(args)
	switch {
	case answered:
		return Success
	case err != nil:
		err = Usage(err)
	case parsed.Selected() != nil:
		err = run(&flags, parsed.Selected().Name)
	default:
		err = run(&flags, "")
	}
	if err == nil {
		return Success
	}
	status := Failure
	hint := ""
	if errors.As(err, new(UsageError)) {
		status = WrongUsage
		hint = fmt.Sprintf("Run %q for help.\n", p.Name+" --help")
	}
	_, _ = fmt.Fprintf(p.Stderr, "%s: %v\n%s", p.Name, err, hint) // there is nowhere left to report a failure
	return status
}
