package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime"
	"strings"
	"time"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/app/progressbar"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
)

type tournamentFlags struct {
	Tops    []string `arg:"" name:"top" help:"From 3 to 32, the best seed first, each written as for duel."`
	Format  string   `default:"single" help:"single, double, round-robin or swiss."`
	Target  int      `default:"4" help:"The points that win a match, up to 15."`
	Seed    uint64   `default:"1" help:"The same seed gives the same event."`
	Rounds  int      `placeholder:"N" help:"Of a Swiss event; by default, the fewest that leave one top unbeaten."`
	Stadium string   `placeholder:"ID" help:"Where to play; the first in the catalogue by default."`
	Rules   string   `default:"arcade" help:"arcade or pure."`
	Level   string   `default:"expert" help:"Of every player: rookie, regular, expert or champion."`
	Class   string   `default:"regulation" help:"regulation or open."`
	Points  []int    `placeholder:"SPIN,OUT,BURST,GOLD" help:"What each finish is worth, from 1 to 5; 1,2,2,3 by default."`
	CSV     string   `name:"csv" placeholder:"FILE" help:"Write the standings as CSV."`
	HTML    string   `name:"html" placeholder:"FILE" help:"Write the standings and the matches as one page."`
}

type tournamentReport struct {
	Format    bracket.Format `json:"format"`
	Tops      []string       `json:"tops"`
	Matches   []playedMatch  `json:"matches"`
	Standings []int          `json:"standings"`

	event *tournament.Tournament
}

type playedMatch struct {
	Round    int    `json:"round"`
	Stage    string `json:"stage"`
	Entrants [2]int `json:"entrants"`
	Winner   int    `json:"winner"`
	Score    [2]int `json:"score"`
}

// draft checks the flags, and makes an event that has no entrants yet.
func (f *tournamentFlags) draft() (*tournament.Tournament, error) {
	t := &tournament.Tournament{Name: "Tournament", Date: time.Now().Format(time.DateOnly), Seed: f.Seed}
	t.Record = bracket.Record{Format: bracket.Format(f.Format), Size: len(f.Tops), SwissRounds: f.Rounds}
	t.Rules = tournament.Rules{Stadium: f.Stadium, Pure: f.Rules == match.Pure.String(), OpenClass: f.Class == "open", Target: f.Target}
	if f.Points != nil {
		if len(f.Points) != 4 || f.Points[0] == 0 {
			return nil, fmt.Errorf("--points must be four numbers from 1 to %d, with commas between them", match.MaxPoints)
		}
		t.Rules.Scoring = match.Scoring{Spin: f.Points[0], Out: f.Points[1], Burst: f.Points[2], Marked: f.Points[3]}
	}
	_, bracketErr := bracket.New(t.Record)
	_, levelErr := ai.Named(f.Level, ai.AllRounder.String())
	return t, cmp.Or(
		t.Record.Format.Check(), bracketErr, levelErr, t.Rules.Check(),
		datafile.Among("rules", f.Rules, []string{match.Arcade.String(), match.Pure.String()}),
		datafile.Among("class", f.Class, []string{"regulation", "open"}),
	)
}

// register enters each top, and returns their labels and their models.
func (f *tournamentFlags) register(t *tournament.Tournament, catalogue *parts.Catalogue) (labels []string, files map[string][]byte, err error) {
	files = map[string][]byte{}
	for i, text := range f.Tops {
		e, err := findTop(catalogue, text)
		if err != nil {
			return nil, nil, err
		}
		if err := t.Rules.Admit(e.Top); err != nil {
			return nil, nil, cli.Usage(fmt.Errorf("%w; add --class open to let it in", err))
		}
		if err := t.Enter(e.Name, tournament.Player(f.Level)); err != nil {
			return nil, nil, err
		}
		plan := *cmp.Or(e.plan, new(blueprint.Copy(&e.Top)))
		plan.Name = blueprint.FreeName(plan.Name, func(string) bool { return false })
		t.Entrants[i].Tops = []blueprint.Top{plan}
		maps.Copy(files, e.files)
		labels = append(labels, e.label)
	}
	return labels, files, t.Start()
}

func (f *tournamentFlags) run(progress io.Writer) (*tournamentReport, error) {
	t, err := f.draft()
	if err != nil {
		return nil, cli.Usage(err)
	}
	if err := errors.Join(csvOutput().check(f.CSV), pageOutput().check(f.HTML)); err != nil {
		return nil, err
	}
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	if _, err := catalogue.Stadium(cmp.Or(f.Stadium, catalogue.Stadiums[0].ID)); err != nil {
		return nil, cli.Usage(err)
	}
	labels, files, err := f.register(t, catalogue)
	if err != nil {
		return nil, err
	}
	kit, err := t.Build(catalogue, func(name string) ([]byte, error) { return files[name], nil }, jobs.Silent)
	if err != nil {
		return nil, err
	}
	pool := jobs.NewPool(runtime.GOMAXPROCS(0))
	defer pool.Close()
	for err == nil && !t.Bracket().Over() {
		err = playUpcoming(t, kit, pool, progress)
	}
	if err != nil {
		return nil, err
	}
	return newTournamentReport(t, labels), errors.Join(export(csvOutput(), f.CSV, t.CSV), export(pageOutput(), f.HTML, t.HTML))
}

// playUpcoming plays, side by side, every match whose entrants are known.
func playUpcoming(t *tournament.Tournament, kit *tournament.Kit, pool *jobs.Pool, progress io.Writer) error {
	matches := t.Bracket().Upcoming()
	results := make([]tournament.Amendment, len(matches))
	batch := pool.NewBatch()
	for i, m := range matches {
		batch.Go(func() error {
			fixture, err := t.Fixture(kit, m)
			var outcome session.Outcome
			if err == nil {
				outcome, err = tournament.Simulate(fixture, nil, jobs.Silent)
			}
			if err == nil {
				results[i] = tournament.Decide(m, outcome, "")
			}
			return err
		})
	}
	if err := progressbar.Wait(batch, "matches", progress); err != nil {
		return err
	}
	for _, result := range results {
		if err := t.Amend(result); err != nil {
			return err
		}
	}
	return nil
}

// export writes a file, if a path was given.
func export(kind output, path string, content func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	data, err := content()
	if err != nil {
		return err
	}
	return kind.write(path, data)
}

func newTournamentReport(t *tournament.Tournament, labels []string) *tournamentReport {
	b := t.Bracket()
	r := &tournamentReport{Format: b.Format, Tops: labels, event: t}
	for _, m := range b.Matches {
		if m.Result != nil {
			r.Matches = append(r.Matches, playedMatch{m.Round, b.Stage(&m), m.Entrants, m.Winner, m.Result.Scores})
		}
	}
	for _, s := range b.Standings() {
		r.Standings = append(r.Standings, s.Entrant)
	}
	return r
}

func (r *tournamentReport) table() string {
	var text strings.Builder
	name := func(entrant int) string { return r.event.Entrants[entrant].Name }
	fmt.Fprintf(&text, "%s. %s.\n\n", r.Format.Title(), strings.Join(r.event.Rules.Terms(), ". "))
	for _, m := range r.Matches {
		fmt.Fprintf(&text, "%s\t%s\t%d-%d\t%s\n", m.Stage, name(m.Entrants[0]), m.Score[0], m.Score[1], name(m.Entrants[1]))
	}
	text.WriteString("\nplace\ttop\twins\tlosses\tpoints\n")
	for _, s := range r.event.Bracket().Standings() {
		fmt.Fprintf(&text, "%d\t%s\t%d\t%d\t%d-%d\n", s.Place, name(s.Entrant), s.Wins, s.Losses, s.For, s.Against)
	}
	return text.String()
}
