package club

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"strings"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/model/imagefile"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// venue is what a tournament's matches are played with.
type venue struct {
	kit     *tournament.Kit
	fault   error // why there is no kit
	picture string
	photo   *image.NRGBA // that picture, for the floor; may be nil
	stage   loader.Stage
}

func (l *local) startBuilding() {
	l.fault = errors.New("the tops are still being built")
	event := l.event
	file := l.file
	catalogue := l.Profile.Library.Catalogue
	l.building = jobs.Start(l.Pool, func(report jobs.Report) (v venue, err error) {
		if own := event.Rules.OwnStadium; own != nil && own.Picture != "" {
			if data, err := file.Read(own.Picture); err == nil { // without it, the floor has the default print
				v.picture = own.Picture
				v.photo, _ = imagefile.Read(bytes.NewReader(data))
			}
		}
		v.kit, err = event.Build(catalogue, file.Read, report)
		return v, err
	})
}

func (l *local) takeVenue() {
	v, ended, err := jobs.Take(&l.building)
	if !ended {
		return
	}
	l.venue = v
	l.fault = err
	if err == nil {
		l.stage = loader.Stage{ID: v.kit.Stadium.ID, Stadium: v.kit.Stadium, Arena: l.looks.Stadium(v.kit.Stadium, v.photo)}
	}
}

// fixture sets a match up, or tells the player why it cannot be played.
func (l *local) fixture(m *bracket.Match) (f session.Fixture, ok bool) {
	err := l.fault
	if err == nil {
		f, err = l.event.Fixture(l.kit, m)
	}
	return f, !l.UI.Failed("The match cannot be played", err)
}

func newReplayName() string { return strings.ToLower(blueprint.NewID()) }

// play opens the screens of a match. Its result is saved as soon as its last round is decided.
func (l *local) play(m *bracket.Match) engine.Transition {
	f, ok := l.fixture(m)
	if !ok {
		return engine.Stay()
	}
	l.dialog = nil
	plan := route.NewMatch(f, l.stage, l.looks.Top)
	plan.ShareDevices()
	for seat, entrant := range m.Entrants {
		plan.Controls[seat].Assisted = l.event.Entrants[entrant].Player == tournament.Assisted
	}
	name := newReplayName()
	plan.Event = &route.Event{
		Title: l.bracket.Stage(m), Return: "The bracket", Seed: f.Seed,
		Sources: &route.Sources{Blueprints: l.kit.Blueprint, Picture: l.picture, Read: l.file.Read},
		Decided: func(outcome session.Outcome) {
			l.UI.Failed("The result was not recorded", l.amend(tournament.Decide(m, outcome, name)))
		},
		Crowns: func(winner int) bool { return l.bracket.Over() && l.standings[0].Entrant == m.Entrants[winner] },
		Recorded: func(data []byte) {
			l.Tasks.Go(replayFailure, func() (func(), error) { return func() {}, l.file.KeepReplay(name+replay.Ending, data) })
		},
	}
	return plan.Start()
}

const replayFailure = "The replay is not saved with the tournament yet"

// skipped is a match that two computers have played unseen.
type skipped struct {
	result    tournament.Amendment
	replayErr error
}

// skip plays a match of two computers on a worker, and keeps its replay.
func (l *local) skip(m *bracket.Match, all bool) {
	f, ok := l.fixture(m)
	if !ok || l.skipping != nil {
		return
	}
	l.dialog = nil
	l.skipAll = all
	file := l.file
	recorder := replay.NewRecorder([]string{f.Seats[0].Name, f.Seats[1].Name}, l.kit.Blueprint)
	extras := replay.Extras{Played: l.Now().Format(replay.PlayedLayout), Event: l.bracket.Stage(m), Picture: l.picture, Read: file.Read}
	l.skipping = jobs.Start(l.Pool, func(report jobs.Report) (skipped, error) {
		outcome, err := tournament.Simulate(f, recorder, report)
		if err != nil {
			return skipped{}, err
		}
		name := newReplayName()
		data, err := recorder.Encode(extras)
		if err == nil {
			err = file.KeepReplay(name+replay.Ending, data)
		}
		return skipped{tournament.Decide(m, outcome, name), err}, nil
	})
}

func (l *local) takeSkipped() {
	done, ended, err := jobs.Take(&l.skipping)
	if !ended {
		return
	}
	if err == nil {
		err = l.amend(done.result)
	}
	l.UI.Failed(replayFailure, done.replayErr)
	if !l.UI.Failed("The match was not played", err) && l.skipAll && l.called != nil && l.event.Automatic(l.called) {
		l.skip(l.called, true)
	}
	l.refocus = l.skipping == nil
}

// showSkipping is the footer while computers play unseen.
func (l *local) showSkipping(r ui.Rect) engine.Transition {
	const barHeight = 14
	u := l.UI
	line := r.Line(layout.Margin)
	stop := line.Last(mainWidth)
	u.Text(line.Next(widgets.ButtonWidth), ui.Strong(), ui.White, ui.Left, fmt.Sprintf("%d played", len(l.bracket.Results)))
	u.Bar(line.Rest().Middle(barHeight), (float64(len(l.bracket.Results))+l.skipping.Share())/float64(l.bracket.Length()), ui.Highlight)
	if widgets.Close(u, stop, "Stop") {
		l.skipping.Cancel()
		l.skipping = nil
		l.refocus = true
	}
	return engine.Stay()
}
