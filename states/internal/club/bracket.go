package club

import (
	"fmt"
	"os"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/bracket"
	"gyre/internal/player/save"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/replay"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// local runs one of the profile's tournaments at this machine.
type local struct {
	board
	id   string
	file *save.TournamentFile
	err  error // why it could not be opened

	building *jobs.Task[venue]
	venue    // once it is built
	looks    *loader.Cache

	skipping *jobs.Task[skipped]
	skipAll  bool // the computer matches that follow it are to be skipped too
}

// NewBracket returns the screen that runs the profile's tournament with an id.
func NewBracket(needs Needs, id string) engine.GameState {
	l := &local{board: board{Needs: needs}, id: id}
	l.organiser = l
	return l
}

func (l *local) Init() error {
	l.Tasks.Wait() // the last match's replay may still be on its way to the disk
	l.looks = l.Profile.Library.NewCache()
	l.file, l.err = l.openFile(l.id)
	if l.err == nil && !l.file.Started {
		l.err = fmt.Errorf("%s has not started", l.file.Name)
	}
	if l.err == nil {
		l.refresh()
		l.startBuilding()
	}
	if l.err == nil && !l.event.Online {
		l.rename = l.renameEntrant
	}
	return nil
}

func (l *local) Cleanup() {
	l.building.Cancel()
	l.skipping.Cancel()
	l.looks.Close()
	if l.file != nil {
		l.flush()
	}
}

// refresh shows the file as it is now, and calls its next match.
func (l *local) refresh() {
	event := l.file.Tournament
	called := bracket.Nobody
	if next := event.Bracket().Upcoming(); len(next) > 0 && !event.Online {
		called = next[0].ID
	}
	l.show(&event, called)
}

// change saves a change at once. If the disk refuses, it stays in memory and is tried again.
func (l *local) change(change func(*tournament.Tournament) error) error {
	if err := l.file.Change(change); err != nil {
		return err
	}
	l.flush()
	l.refresh()
	l.Log.Info("tournament changed", "results", len(l.bracket.Results), "over", l.bracket.Over())
	return nil
}

func (l *local) flush() {
	l.UI.Failed("The tournament is not saved yet, but the game will keep trying", l.file.Flush())
}

func (l *local) mayAmend() bool { return !l.event.Online }

func (l *local) amend(amendment tournament.Amendment) error {
	return l.change(func(t *tournament.Tournament) error { return t.Amend(amendment) })
}

func (l *local) renameEntrant(entrant int, name string) error {
	return l.change(func(t *tournament.Tournament) error { return t.Rename(entrant, name) })
}

// detail gives an entrant's tops, and their level or, where two people share the machine, their keys.
func (l *local) detail(side int) string {
	e := &l.event.Entrants[l.called.Entrants[side]]
	switch rival := &l.event.Entrants[l.called.Entrants[1-side]]; {
	case !e.Player.Human():
		return fmt.Sprintf("%s · %s", e.Player.Title(), e.Deck())
	case rival.Player.Human():
		keys := l.UI.Keys().Prompt([...]input.Source{input.LeftKeys, input.RightKeys}[side], input.Up)
		return fmt.Sprintf("%s or gamepad %d · %s", keys, 2-side, e.Deck())
	}
	return e.Deck()
}

func (l *local) matchActions(m *bracket.Match) (actions []action) {
	if m.State == bracket.Ready && !l.event.Online {
		actions = append(actions, action{l.playLabel(m), func() engine.Transition { return l.play(m) }})
		if l.event.Automatic(m) {
			actions = append(actions, staying("Skip", func() { l.skip(m, false) }))
		}
	}
	if m.Result == nil || m.Result.Replay == "" {
		return actions
	}
	path := l.file.ReplayPath(m.Result.Replay + replay.Ending)
	if _, err := os.Stat(path); err == nil {
		actions = append(actions, action{"Replay", func() engine.Transition { return engine.Push(engine.Viewer, route.Watch(path)) }})
	}
	return actions
}

func (*local) entrantActions(int) []action { return nil }

func (l *local) playLabel(m *bracket.Match) string {
	return widgets.Pick(l.event.Automatic(m), "Watch", "Play")
}

// Resume implements engine.Resumer. After a match the focus goes to whatever is next.
func (l *local) Resume(engine.Payload) {
	l.refocus = true
	l.age = 0
}

func (l *local) Update(tick engine.Tick) engine.Transition {
	if l.err != nil {
		l.Viewport.ShowHall(tick)
		return showUnreadable(l.UI, l.err)
	}
	l.looks.Evict()
	l.takeVenue()
	l.takeSkipped()
	if l.skipping != nil {
		return l.update(tick, true, l.showSkipping)
	}
	return l.update(tick, false, l.showFooter)
}

func (l *local) showFooter(r ui.Rect) (transition engine.Transition) {
	const skipWidth = 100
	u := l.UI
	line := r.Line(layout.Gap)
	back := widgets.Close(u, line.Next(u.Size(backWidth, skipWidth)), "Back")
	l.showExports(&line)
	if m := l.called; m != nil {
		main := line.Last(u.Size(mainWidth, skipWidth))
		var skip, skipAll ui.Rect
		if l.event.Automatic(m) {
			skipAll = line.Last(skipWidth).Middle(ui.RowHeight)
			skip = line.Last(skipWidth).Middle(ui.RowHeight)
		}
		if u.Button(line.Last(scoreWidth).Middle(ui.RowHeight), "Type a result", false) {
			l.openScore(m)
		}
		if l.event.Automatic(m) && u.Button(skip, "Skip", false) {
			l.skip(m, false)
		}
		if l.event.Automatic(m) && u.Button(skipAll, "Skip all", false) {
			l.skip(m, true)
		}
		if u.Button(main, l.playLabel(m), true) {
			transition = l.play(m)
		}
	}
	if l.file.Changed() {
		u.Text(line.Rest(), ui.Label(), ui.Danger, ui.Centre, "Not saved")
	}
	if back {
		return engine.Pop(nil)
	}
	return transition
}

func (l *local) Draw(f *drawlist.Frame) {
	l.draw(f, func(entrant int) (loader.Entrant, bool) {
		if l.kit == nil || len(l.kit.Decks[entrant]) == 0 {
			return loader.Entrant{}, false
		}
		return l.looks.Top(l.kit.Decks[entrant][0]), true
	})
}
