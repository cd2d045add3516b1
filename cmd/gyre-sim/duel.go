package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/app/progressbar"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/units"
)

const maxRounds = 100_000

type duelFlags struct {
	First   string   `arg:"" name:"top" help:"A stock top's id, layer+disc+driver, a share code or a .gyretop file. Add :cw or :ccw to fix its spin; otherwise it plays both."`
	Second  string   `arg:"" name:"rival" help:"Its opponent, written the same way."`
	Rounds  int      `default:"200" help:"How many rounds to play, up to 100000."`
	Seed    uint64   `default:"1" help:"The same seed gives the same rounds."`
	Stadium string   `placeholder:"ID" help:"Where to play; the first in the catalogue by default."`
	Rules   string   `default:"pure" help:"pure or arcade."`
	Players []string `placeholder:"A,B" help:"Who plays each top: rookie, regular, expert, champion, idle, masher, dasher, blocker, camper or runner."`
	Record  string   `placeholder:"FILE" help:"Write the rounds, up to 500, to a replay file. It replaces only a replay."`
}

type duelReport struct {
	Tops       [2]string `json:"tops"`
	Players    [2]string `json:"players"`
	Regulation [2]bool   `json:"regulation"`
	Stadium    string    `json:"stadium"`
	Rules      string    `json:"rules"`
	Rounds     int       `json:"rounds"`
	Wins       [2]int    `json:"wins"`
	Draws      int       `json:"draws"`
	Finishes   struct {
		Spin  int `json:"spin"`
		Out   int `json:"out"`
		Burst int `json:"burst"`
	} `json:"finishes"`
	SelfOuts int        `json:"self_outs"`
	Photos   int        `json:"photo_finishes"`
	Early    int        `json:"within_4_seconds"`
	Median   units.Time `json:"median_seconds"`
	P95      units.Time `json:"p95_seconds"`
	Hash     string     `json:"hash"`
}

// series checks the flags and sets up the rounds that they ask for.
func (f *duelFlags) series(catalogue *parts.Catalogue, entries [2]entry) (batch.Bouts, error) {
	template := batch.Bout{Stadium: catalogue.Stadiums[0], Seed: f.Seed}
	switch f.Rules {
	case match.Pure.String():
		template.Rules = match.Pure
	case match.Arcade.String():
		template.Rules = match.Arcade
	default:
		return nil, datafile.Unknown("rules", f.Rules, []string{match.Pure.String(), match.Arcade.String()})
	}
	if f.Rounds < 1 || f.Rounds > maxRounds {
		return nil, fmt.Errorf("--rounds is %d; it must be from 1 to %d", f.Rounds, maxRounds)
	}
	if f.Record != "" && f.Rounds > replay.MaxRounds {
		return nil, fmt.Errorf("--rounds is %d; a replay holds at most %d", f.Rounds, replay.MaxRounds)
	}
	template.Tops = [2]parts.Top{entries[0].Top, entries[1].Top}
	var err error
	if f.Stadium != "" {
		if template.Stadium, err = catalogue.Stadium(f.Stadium); err != nil {
			return nil, err
		}
	}
	bouts := batch.Series(template, f.Rounds, [2]bool{entries[0].directed, entries[1].directed})
	return bouts, f.seat(bouts, entries)
}

// seat puts in the players that were asked for. Each chooses its own spin in secret, unless its top's is fixed.
func (f *duelFlags) seat(bouts batch.Bouts, entries [2]entry) error {
	if f.Players == nil {
		return nil
	}
	if len(f.Players) != len(entries) {
		return fmt.Errorf("--players is %q; it must be two names with a comma between them", strings.Join(f.Players, ","))
	}
	for seat, name := range f.Players {
		maker, err := ai.Find(name)
		if err != nil {
			return err
		}
		bouts.Seat(seat, maker)
		for _, bout := range bouts {
			bout.ChoosesSpin[seat] = !entries[seat].directed
		}
	}
	return nil
}

// players names who plays each seat.
func (f *duelFlags) players() [2]string {
	if f.Players == nil {
		level := strings.ToLower(ai.Standard().Level.String())
		return [2]string{level, level}
	}
	return [2]string(f.Players)
}

func (f *duelFlags) run(progress io.Writer) (*duelReport, error) {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	var entries [2]entry
	for seat, text := range [...]string{f.First, f.Second} {
		if entries[seat], err = findTop(catalogue, text); err != nil {
			return nil, err
		}
	}
	bouts, err := f.series(catalogue, entries)
	if err != nil {
		return nil, cli.Usage(err)
	}
	if err := replayOutput().check(f.Record); err != nil {
		return nil, err
	}
	pool := jobs.NewPool(runtime.GOMAXPROCS(0))
	defer pool.Close()
	write := func() error { return nil }
	if f.Record != "" {
		write = record(bouts, f.Record, entries, f.players())
	}
	if err = progressbar.Wait(bouts.Start(pool), "rounds", progress); err == nil {
		err = write()
	}
	if err != nil {
		return nil, err
	}
	count := func(test func(*batch.Bout) bool) int { return len(bouts.Where(test)) }
	r := &duelReport{
		Tops: [2]string{entries[0].label, entries[1].label}, Stadium: bouts[0].Stadium.ID, Rules: f.Rules, Rounds: len(bouts),
		Wins: [2]int{count(batch.WonBy(0)), count(batch.WonBy(1))}, Draws: count(batch.WonBy(-1)),
		SelfOuts: count(func(b *batch.Bout) bool { return b.Decided() && b.Result.Untouched }),
		Photos:   count(func(b *batch.Bout) bool { return b.Result.Photo }),
		Median:   bouts.Quantile(0.5), P95: bouts.Quantile(0.95), Hash: fmt.Sprintf("%016x", bouts.Hash()),
	}
	r.Regulation = [2]bool{entries[0].Regulation(), entries[1].Regulation()}
	r.Players = f.players()
	r.Early = count((*batch.Bout).Early)
	r.Finishes.Spin = count(batch.EndedBy(moment.Spin))
	r.Finishes.Out = count(batch.EndedBy(moment.Out))
	r.Finishes.Burst = count(batch.EndedBy(moment.Burst))
	return r, nil
}

func (r *duelReport) table() string {
	var text strings.Builder
	row := func(label string, count int) {
		fmt.Fprintf(&text, "%s\t%d\t%.1f%%\n", label, count, 100*float64(count)/float64(r.Rounds))
	}
	fmt.Fprintf(&text, "%d rounds in %s under %s rules, %s against %s\n\n", r.Rounds, r.Stadium, r.Rules, r.Players[0], r.Players[1])
	row(r.Tops[0]+" wins", r.Wins[0])
	row(r.Tops[1]+" wins", r.Wins[1])
	row("draws", r.Draws)
	row("spin finishes", r.Finishes.Spin)
	row("  of them, photo finishes", r.Photos)
	row("knock-outs", r.Finishes.Out)
	row("  of them, untouched", r.SelfOuts)
	row("bursts", r.Finishes.Burst)
	row("over within 4 s", r.Early)
	for seat, regulation := range r.Regulation {
		if !regulation {
			fmt.Fprintf(&text, "\n%s is open class", r.Tops[seat])
		}
	}
	fmt.Fprintf(&text, "\nmedian round %v; 95%% within %v; hash %s\n", r.Median, r.P95, r.Hash)
	return text.String()
}
