package lab

import (
	"fmt"
	"log/slog"

	"gyre/engine"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
	"gyre/units"
)

const analysisRounds = 1000

// spinRelation is which way the rival spins, against the top.
type spinRelation int

const (
	bothWays spinRelation = iota
	sameSpin
	oppositeSpin
)

// Analysis plays a thousand rounds between two tops on the workers.
type Analysis struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Pool     *jobs.Pool
	Log      *slog.Logger
	Duel     lineup.Duel // a copy, whose rival and stadium it starts from
	Seed     uint64
	Top      route.Analyse

	spins   spinRelation
	shown   [2]loader.Entrant
	middle  ui.Rect
	bouts   batch.Bouts
	waiting bool        // to play, until both tops are built
	playing *jobs.Batch // while the rounds are played
	tally   *tally      // once they have been
}

// tally is what the rounds came to. Its shares are in percent.
type tally struct {
	rate, low, high float64
	median          units.Time
	wins            [moment.Burst + 1][2]float64 // by finish and seat
}

func newTally(bouts batch.Bouts) *tally {
	t := &tally{median: bouts.Quantile(0.5)}
	t.rate, t.low, t.high = bouts.WinRate()
	for _, b := range bouts.Where((*batch.Bout).Decided) {
		t.wins[b.Result.Finish][b.Result.Winner] += 100 / float64(len(bouts))
	}
	return t
}

// Init implements engine.GameState.
func (a *Analysis) Init() error {
	a.Duel.Tops[0] = lineup.Pick{ID: a.Top.Top, Direction: a.Top.Direction}
	a.Duel.Rules = match.Pure
	return nil
}

// Cleanup implements engine.GameState.
func (a *Analysis) Cleanup() { a.stop() }

func (a *Analysis) stop() {
	if a.playing != nil {
		a.playing.Cancel()
	}
	a.waiting = false
	a.bouts = nil
	a.playing = nil
	a.tally = nil
}

func (a *Analysis) start() {
	like := batch.Bout{
		Tops:    [2]parts.Top{a.shown[0].Top, a.shown[1].Top},
		Stadium: a.Profile.Library.Stage(a.Duel.Stadium).Stadium,
		Rules:   a.Duel.Rules,
		Seed:    a.Seed,
	}
	clockwise := like.Tops[0].Direction == parts.Clockwise
	like.Tops[1].Direction = parts.DirectionOf(clockwise != (a.spins == oppositeSpin))
	a.bouts = batch.Series(like, analysisRounds, [2]bool{true, a.spins != bothWays})
	a.playing = a.bouts.Start(a.Pool)
}

// Update implements engine.GameState.
func (a *Analysis) Update(tick engine.Tick) engine.Transition {
	const choicesWidth, outcomeWidth = 400, 440
	u := a.UI
	a.Profile.Sync()
	a.Viewport.ShowHall(tick)
	u.Appear()
	left, middle, right := widgets.ThreeColumns(u, "Match-up", choicesWidth, outcomeWidth)
	a.middle = middle
	if u.Enlarged() { // the outcome takes the tops' room
		right = middle.Head(right.Bottom() - middle.Y)
	}

	card := widgets.Card(u, left, ui.Highlight)
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight)
	u.Scroll(card.Rest(), func(rows *ui.Stack) {
		if a.showChoices(rows) {
			a.stop()
		}
	})
	running := a.playing != nil || a.waiting
	if foot.Button(widgets.Pick(running, "Cancel", "Play 1,000 rounds"), true) {
		a.stop()
		a.waiting = !running
	}
	if a.waiting && a.shown[0].Measured() && a.shown[1].Measured() {
		a.waiting = false
		a.start()
	}
	widgets.ScrollCard(u, right, widgets.PlayerColour(0), a.showOutcome)
	if widgets.Close(u, foot.Rest(), "Back") {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func (a *Analysis) showChoices(card *ui.Stack) (changed bool) {
	u := a.UI
	library := a.Profile.Library
	for seat, label := range [...]string{"Top", "Rival"} {
		pick := &a.Duel.Tops[seat]
		a.shown[seat] = pick.Find(library.AllTops(), seat)
		library.Prepare(a.shown[seat].ID)
		changed = lineup.ChooseTop(u, card.Next(ui.TallHeight), label, library, pick, a.shown[seat]) || changed
	}
	changed = widgets.Enum(u, card.Row(), "Spins", &a.spins, "Both ways", "The same", "Opposite") || changed
	changed = a.Duel.ChooseStadium(u, card.Row(), library) || changed
	changed = a.Duel.ChooseRules(u, card.Row()) || changed
	card.Indent = layout.Gap
	card.Skip(layout.Gap)
	card.Note("Two equal computer players play 1,000 rounds, with the game's own physics.")
	return changed
}

func (a *Analysis) showOutcome(card *ui.Stack) {
	switch {
	case a.playing != nil:
		a.showProgress(card)
	case a.tally != nil:
		a.showTally(card)
	default:
		card.Paragraph(ui.Body(), ui.Muted, "How often does this top win, and how? The answer appears here.")
	}
}

func (a *Analysis) showProgress(card *ui.Stack) {
	u := a.UI
	done, total, err := a.playing.Progress()
	if u.Failed("The rounds stopped", err) {
		a.stop()
	} else if done == total {
		a.playing = nil
		a.tally = newTally(a.bouts)
		a.Log.Info("analysis", "rate", a.tally.rate, "low", a.tally.low, "high", a.tally.high)
	}
	u.Text(card.Row(), ui.Strong(), ui.White, ui.Left, fmt.Sprintf("Round %d of %d", done, total))
	u.Bar(card.Next(layout.Space), float64(done)/float64(total), ui.Highlight)
}

func (a *Analysis) showTally(card *ui.Stack) {
	const rateHeight, shareWidth = 104, 64
	u := a.UI
	t := a.tally
	u.Text(widgets.Badged(u, card.Next(ui.LineHeight), 0), ui.Strong(), widgets.PlayerColour(0), ui.Left, fmt.Sprintf("%s wins", a.shown[0].Name))
	u.Text(card.Next(u.Unenlarged(rateHeight)), ui.Banner(), ui.White, ui.Left, fmt.Sprintf("%.0f%%", t.rate))

	bar := card.Next(layout.Padding)
	u.Slab(bar.Middle(layout.Gap), widgets.PlayerColour(1))
	u.Slab(bar.Start(bar.W*t.rate/100), widgets.PlayerColour(0))
	interval := bar.Column(bar.W*t.low/100, bar.W*(t.high-t.low)/100).Inset(0, -layout.Tight)
	for _, line := range [...]ui.Rect{interval.Middle(3), interval.Start(2), interval.End(2)} {
		u.Box(line, ui.White)
	}
	card.Skip(layout.Tight)
	card.Lines(3, ui.Small(), ui.Muted,
		fmt.Sprintf("Of decided rounds; from %.1f%% to %.1f%% with 95%% confidence. The median round lasts %v.", t.low, t.high, t.median))

	for _, finish := range [...]moment.Finish{moment.Spin, moment.Out, moment.Burst} {
		card.Text(ui.Label(), ui.White, wording.Ending(match.EndingOf(finish)))
		for seat, share := range t.wins[finish] {
			row := card.Next(layout.Space)
			widgets.SeatBar(u, row.Start(row.W-shareWidth), share/100, seat)
			u.Text(row, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%.1f%%", share))
		}
		card.Skip(layout.Gap)
	}
}

// Draw implements engine.GameState.
func (a *Analysis) Draw(f *drawlist.Frame) {
	const largest = 220
	a.Viewport.Draw(f)
	if a.UI.Enlarged() {
		return
	}
	for seat, top := range a.shown {
		place := a.middle.Row(-layout.Margin, a.middle.H).Band(seat, 2, 0)
		if top.Ready() {
			a.Viewport.DrawExhibit(f, place.Square(min(largest, a.middle.W-layout.Gutter)), shell.Exhibit(top, seat))
		}
	}
}
