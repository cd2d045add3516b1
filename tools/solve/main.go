// Command solve finds a recorded solution for each challenge whose own no longer earns gold, and writes them all to
// assets/catalogue/solutions.json. Run it from the project's root after a change to the physics, the rules, the
// computer players or a challenge. With --survey it writes nothing, and measures how hard each challenge is.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"gyre/assets"
	"gyre/internal/content/parts"
	"gyre/internal/player/challenge"
)

type options struct {
	Only   []string `arg:"" optional:"" help:"The ids of the challenges; all if none is given."`
	Tries  int      `default:"400" help:"The most attempts to search through for one challenge."`
	Seed   uint64   `default:"1"`
	Survey bool     `help:"Print the scores of a scripted player, before and after practice."`
}

func main() {
	var o options
	kong.Parse(&o, kong.Description("Solve the challenges."))
	if err := run(o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "solve:", err)
		os.Exit(1)
	}
}

func run(o options, out io.Writer) error {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return err
	}
	book, err := challenge.Load(assets.FS(), catalogue)
	if err != nil {
		return err
	}
	for _, id := range o.Only {
		if book.Find(id) == nil {
			return fmt.Errorf("there is no challenge %q", id)
		}
	}
	var failures []error
	for _, c := range book.Challenges {
		switch {
		case len(o.Only) > 0 && !slices.Contains(o.Only, c.ID):
		case o.Survey:
			survey(out, c, o.Tries, o.Seed)
		default:
			failures = append(failures, solve(out, c, o.Tries, o.Seed))
		}
	}
	if o.Survey {
		return nil
	}
	return errors.Join(errors.Join(failures...), write(filepath.Join("assets", challenge.SolutionsFile), book))
}

// solve replaces a challenge's solution, unless that still earns gold.
func solve(out io.Writer, c *challenge.Challenge, tries int, seed uint64) error {
	if r, err := c.Try(c.Solution); err != nil || r.Medal == challenge.Gold {
		return err
	}
	best := search(c, tries, seed, func(t trial) bool { return t.Medal == challenge.Gold })
	if best.Medal != challenge.Gold {
		return fmt.Errorf("%s: the best of %d tries scores %s, where gold is %g", c.ID, tries, best, c.Mark(challenge.Gold))
	}
	c.Solution = best.solution
	_, err := fmt.Fprintf(out, "%s: solved with %s\n", c.ID, best)
	return err
}

// write saves the book's solutions in its own order, one to a line.
func write(path string, book *challenge.Book) error {
	var lines []string
	for _, c := range book.Challenges {
		solution, err := json.Marshal(c.Solution)
		if err != nil {
			return err
		}
		lines = append(lines, fmt.Sprintf("  %q: %s", c.ID, solution))
	}
	return os.WriteFile(path, []byte("{\n"+strings.Join(lines, ",\n")+"\n}\n"), 0o644)
}
