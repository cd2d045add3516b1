// Command gyre-sim runs Gyre's physics and rules with no window.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"gyre/internal/app/cli"
	"gyre/internal/sim/scenario"
)

type flags struct {
	cli.Common
	JSON    bool         `help:"Print JSON instead of tables."`
	List    struct{}     `cmd:"" help:"Show the catalogue."`
	Duel    duelFlags    `cmd:"" help:"Play rounds between two equal computer players."`
	Solo    soloFlags    `cmd:"" help:"Spin one top alone, and time it."`
	Trace   traceFlags   `cmd:"" help:"Print a scenario's motion as CSV."`
	Inspect inspectFlags `cmd:"" help:"Weigh a model as a part, a whole top or a kit, and save it as a top."`
	Replay  replayFlags  `cmd:"" help:"Summarise a replay, and verify it by simulating it again."`
	Host    hostFlags    `cmd:"" help:"Host an online match for a computer player, in real time. The invite is the first line."`
	Join    joinFlags    `cmd:"" help:"Join an online match with a computer player."`

	Tournament tournamentFlags `cmd:"" help:"Play a whole tournament between computer players."`
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	program := cli.Program{Name: "gyre-sim", About: "Gyre's physics and rules, with no window.", Stdout: stdout, Stderr: stderr}
	return cli.Run(program, args, func(f *flags, command string) error {
		var answer report
		var err error
		switch command {
		case "trace":
			return f.Trace.run(stdout)
		case "host":
			return f.Host.run(stdout, f.JSON)
		case "join":
			return f.Join.run(stdout, f.JSON)
		case "duel":
			answer, err = f.Duel.run(stderr)
		case "tournament":
			answer, err = f.Tournament.run(stderr)
		case "solo":
			answer, err = f.Solo.run()
		case "replay":
			answer, err = f.Replay.run()
		case "inspect":
			answer, err = f.Inspect.run()
		default:
			answer, err = list()
		}
		if err != nil {
			return err
		}
		return write(stdout, answer, f.JSON)
	})
}

// A report is the result of a command. With --json its exported fields are printed.
type report interface {
	// table formats the result for people, with tabs between columns.
	table() string
}

func write(out io.Writer, answer report, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(answer)
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(columns, answer.table()); err != nil {
		return err
	}
	return columns.Flush()
}

type traceFlags struct {
	Scenario string `arg:"" help:"A scenario file, as docs/simulator.md describes it."`
	Every    int    `default:"1" placeholder:"N" help:"Print every Nth step."`
}

func (f *traceFlags) run(out io.Writer) error {
	if f.Every < 1 {
		return cli.Usage(fmt.Errorf("--every is %d; it must be at least 1", f.Every))
	}
	file, err := os.Open(f.Scenario)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // closing a file that was only read cannot lose data
	s, err := scenario.Read(f.Scenario, file)
	if err != nil {
		return err
	}
	if err := s.Trace(out, f.Every); err != nil {
		return fmt.Errorf("%s: %w", f.Scenario, err)
	}
	return nil
}
