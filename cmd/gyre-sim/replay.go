package main

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"gyre/assets"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/replay"
)

type replayFlags struct {
	File string `arg:"" help:"A replay, from the game or from duel --record."`
}

type replayReport struct {
	Title      string   `json:"title"`
	Stadium    string   `json:"stadium"`
	Rounds     int      `json:"rounds"`
	Score      []int    `json:"score"`
	Finishes   []string `json:"finishes"`
	Hash       string   `json:"hash"`
	Simulation string   `json:"simulation,omitempty"`
	Verified   bool     `json:"verified"`
	Reason     string   `json:"reason,omitempty"`

	header *replay.Header
}

func (f *replayFlags) run() (*replayReport, error) {
	r, err := replay.Open(f.File, jobs.Silent)
	if err != nil {
		return nil, err
	}
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	difference, err := r.Verify(catalogue)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.File, err)
	}
	report := &replayReport{
		Title: r.Title(), Stadium: r.Stadium.Name, Rounds: len(r.Rounds), Score: r.Scores(len(r.Rounds)), Hash: r.Hash(),
		Simulation: r.Simulation, Verified: difference == "", header: &r.Header,
	}
	for _, round := range r.Rounds {
		report.Finishes = append(report.Finishes, round.Finish)
	}
	if difference != "" {
		report.Reason = reason(r, difference)
	}
	return report, nil
}

// reason says why a replay does not verify, and blames the file wherever that is certain.
func reason(r *replay.Replay, difference string) string {
	if r.SameSimulation() || r.Contradiction() != "" {
		return fmt.Sprintf("Not verified: the file has been changed since it was recorded (%s). It can still be watched.", difference)
	}
	return fmt.Sprintf("Not verified: it names another simulation (Gyre %.16s), so it cannot be checked. With this one, %s. It can still be watched.", r.Game, difference)
}

func (r *replayReport) table() string {
	text := fmt.Sprintf("%s, in %s\n\n", r.Title, r.Stadium)
	for i, round := range r.header.Rounds {
		winner := ""
		if round.Winner >= 0 {
			winner = fmt.Sprintf("%s +%d", r.header.Tops[round.Tops[round.Winner]].Name, round.Points)
		}
		text += fmt.Sprintf("round %d\t%s\t%v\t%s\n", i+1, round.Finish, round.Seconds, winner)
	}
	return text + fmt.Sprintf("\nscore %v; hash %s\n%s\n", r.Score, r.Hash, cmp.Or(r.Reason, "Verified: simulating it again gives the same results and motion."))
}

// record attaches a recorder to each round. Call the returned function once they are played, to write the replay
// file.
func record(bouts batch.Bouts, path string, entries [2]entry, players [2]string) (write func() error) {
	plans := func(top *parts.Top) (blueprint.Top, bool) {
		for _, e := range entries {
			if e.plan != nil && e.ID == top.ID {
				return *e.plan, true
			}
		}
		return blueprint.Top{}, false
	}
	files := map[string][]byte{}
	for _, e := range entries {
		maps.Copy(files, e.files)
	}
	extras := replay.Extras{Read: func(name string) ([]byte, error) { return files[name], nil }}
	recorders := make([]*replay.Recorder, len(bouts))
	for i, bout := range bouts {
		recorders[i] = replay.NewRecorder([]string{capitalised(players[0]), capitalised(players[1])}, plans)
		bout.Observer = recorders[i]
	}
	return func() error {
		data, err := replay.Join(recorders).Encode(extras)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return replayOutput().write(path, data)
	}
}

func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
