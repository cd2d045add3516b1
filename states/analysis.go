package states

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/jobs"
	"gyre/internal/lab"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/internal/wording"
	"gyre/units"
)

// matchUp is the analysis's argument: the top to start with.
type matchUp pick

func (matchUp) Payload() {}

const analysisRounds = 1000

// analysis plays a thousand rounds between two tops on the workers.
type analysis struct {
	*workbench
	tops  [2]pick
	terms terms
	spins int // both ways, or as chosen
	bouts lab.Bouts
	batch *jobs.Batch // while they are played
	tally *tally      // once they have been
	shown [2]stock.Entrant
	stand ui.Rect
}

// tally is what the rounds came to. Its shares are in percent.
type tally struct {
	rate, low, high float64
	median          units.Time
	wins            [moment.Burst + 1][2]float64 // by finish and seat
}

func newTally(bouts lab.Bouts) *tally {
	t := &tally{median: bouts.Quantile(0.5)}
	t.rate, t.low, t.high = bouts.WinRate()
	for _, b := range bouts.Where((*lab.Bout).Decided) {
		t.wins[b.Result.Finish][b.Result.Winner] += 100 / float64(len(bouts))
	}
	return t
}

func (a *analysis) Init() error {
	a.tops[1], a.terms = a.choices.duel.tops[1], terms{stadium: a.choices.duel.stadium, rules: int(match.Pure)}
	return nil
}

func (a *analysis) Cleanup() { a.stop() }

func (a *analysis) stop() {
	if a.batch != nil {
		a.batch.Cancel()
	}
	a.bouts, a.batch, a.tally = nil, nil, nil
}

func (a *analysis) run() {
	like := lab.Bout{Tops: [2]parts.Top{a.shown[0].Top, a.shown[1].Top}, Stadium: a.terms.stage(a.shelf).Stadium, Rules: match.Rules(a.terms.rules), Seed: a.seed}
	if a.spins != 0 {
		like.Tops[1].Direction = like.Tops[0].Direction ^ parts.Direction(a.spins-1)
	}
	a.bouts = lab.Series(like, analysisRounds, [2]bool{true, a.spins != 0})
	a.batch = a.bouts.Start(a.pool)
}

func (a *analysis) Update(tick engine.Tick) engine.Transition {
	u := a.ui
	a.shelf.Sync(a.editor.File.Profile)
	a.theatre.showEmpty(tick, nil, scene.Stands)
	u.Appear()
	left, middle, right := editorLayout(u, "Match-up", 400, 440)
	u.Card(left, ui.Highlight)
	card, changed := rows{Rect: left.Inset(20, 20)}, false
	for seat, label := range [...]string{"Top", "Rival"} {
		a.shown[seat] = a.tops[seat].find(a.shelf.AllTops(), seat)
		changed = a.chooseTop(card.next(44), label, &a.tops[seat], a.shown[seat]) || changed
	}
	changed = u.Chooser(card.next(rowHeight), "Spins", [...]string{"Both ways", "The same", "Opposite"}[a.spins], &a.spins, 3) || changed
	changed = a.chooseStadium(card.next(rowHeight), &a.terms) || changed
	if changed = a.chooseRules(card.next(rowHeight), &a.terms) || changed; changed {
		a.stop()
	}
	u.Paragraph(card.next(72).Inset(8, 8), ui.Small(), ui.Muted, "Two equal computer players play 1,000 rounds, with the game's own physics.")
	if running := a.batch != nil; u.Button(card.Row(card.H-104, 48), map[bool]string{false: "Play 1,000 rounds", true: "Cancel"}[running], true) {
		if a.stop(); !running {
			a.run()
		}
	}
	a.stand = middle
	u.Card(right, playerColour(0))
	a.showOutcome(&rows{Rect: right.Inset(24, 20)})
	if card.close(u, "Back") {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func (a *analysis) showOutcome(card *rows) {
	u := a.ui
	if a.batch != nil {
		done, total, err := a.batch.Progress()
		if a.refused("The rounds stopped", err) {
			a.stop()
		} else if done == total {
			a.batch, a.tally = nil, newTally(a.bouts)
			a.log.Info("analysis", "rate", a.tally.rate, "low", a.tally.low, "high", a.tally.high)
		}
		u.Text(card.next(40), ui.Strong(), ui.White, ui.Left, fmt.Sprintf("Round %d of %d", done, total))
		u.Bar(card.next(14), float64(done)/float64(total), ui.Highlight)
		return
	}
	if a.tally == nil {
		u.Paragraph(card.Rect, ui.Body(), ui.Muted, "How often does this top win, and how? The answer appears here.")
		return
	}
	rate, low, high := a.tally.rate, a.tally.low, a.tally.high
	u.Text(card.next(24), ui.Strong(), playerColour(0), ui.Left, a.shown[0].Name+" wins")
	u.Text(card.next(104), ui.Banner(), ui.White, ui.Left, fmt.Sprintf("%.0f%%", rate))
	bar := card.next(20)
	u.Slab(bar, playerColour(1))
	u.Slab(bar.Column(0, bar.W*rate/100), playerColour(0))
	interval := bar.Column(bar.W*low/100, bar.W*(high-low)/100)
	for _, line := range [...]ui.Rect{interval.Centred(interval.W, 3), interval.Column(0, 2).Inset(0, -5), interval.Edge(true, 0, 2).Inset(0, -5)} {
		u.Box(line, ui.White)
	}
	u.Paragraph(card.next(64).Inset(0, 4), ui.Small(), ui.Muted,
		fmt.Sprintf("Of decided rounds; from %.1f%% to %.1f%% with 95%% confidence. The median round lasts %v.", low, high, a.tally.median))
	for _, finish := range [...]moment.Finish{moment.Spin, moment.Out, moment.Burst} {
		u.Text(card.next(20), ui.Label(), ui.White, ui.Left, wording.Ending(match.EndingOf(finish)))
		for seat := range a.shown {
			row, share := card.next(16), a.tally.wins[finish][seat]
			u.Bar(row.Column(0, row.W-64).Inset(0, 2), share/100, playerColour(seat))
			u.Text(row, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%.1f%%", share))
		}
		card.next(0)
	}
}

func (a *analysis) Draw(f *draw.Frame) {
	a.theatre.draw(f)
	for seat, top := range a.shown {
		size := min(220, a.stand.W-40)
		a.theatre.exhibit(f, a.ui, a.stand.Row(a.stand.H*float64(seat)/2-24, a.stand.H/2).Centred(size, size), onShow(top, seat))
	}
}
