package main

import (
	"bytes"
	"fmt"
	"os"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/replay"
)

// An output is a kind of file that a flag writes. It replaces only a file of its own kind, so that a slip in a path
// cannot destroy something else.
type output struct {
	name string // as in "it is not ..."
	is   func(path string) bool
}

func replayOutput() output {
	return output{"a replay", func(path string) bool {
		_, err := replay.PeekAt(path)
		return err == nil
	}}
}

func topOutput() output {
	return output{"a shared top", func(path string) bool {
		_, _, err := blueprint.Open(path)
		return err == nil
	}}
}

func csvOutput() output { return textOutput("a tournament's standings", tournament.CSVMark) }

func pageOutput() output { return textOutput("a tournament's page", tournament.HTMLMark) }

// textOutput is the kind of small file that holds a mark.
func textOutput(name, mark string) output {
	const maxBytes = 1 << 20
	return output{name, func(path string) bool {
		folder, name := datafile.Beside(path)
		data, _ := datafile.ReadFile(folder, name, maxBytes) // what cannot be read has no mark
		return bytes.Contains(data, []byte(mark))
	}}
}

// check returns an error if writing to a path would destroy a file of another kind. Call it before any long work too.
func (o output) check(path string) error {
	if info, err := os.Stat(path); err == nil && datafile.IsFile(info.Mode()) && info.Size() > 0 && !o.is(path) {
		return fmt.Errorf("%s: it is not %s, so it is left as it is; choose another name, or remove it", path, o.name)
	}
	return nil
}

func (o output) write(path string, data []byte) error {
	if err := o.check(path); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
