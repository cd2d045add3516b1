package states

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// results is the winner, the final score and each round.
type results struct {
	plain
	ui      *ui.UI
	session *session

	// Copied from the match, whose place in the theatre the backdrop takes.
	winner int
	names  []string
	scores []int
	rounds []match.Result
	totals []total
}

// total is a figure for each seat over the whole match.
type total struct {
	label  string
	values [2]string
}

func (r *results) Init() error {
	m := r.session.match
	r.winner, _ = m.Winner()
	r.names, r.scores, r.rounds = r.session.names(), slices.Clone(m.Scores()), m.Results()
	r.totals = []total{{label: "Best launch"}, {label: "Energy lost to hits"}, {label: "Energy lost at the tip"}, {label: "Dashes landed"}}
	for seat := range r.names {
		var sum match.Record
		for _, round := range r.rounds {
			top := &round.Tops[seat]
			sum.Power, sum.Dashes = max(sum.Power, top.Power), sum.Dashes+top.Dashes
			sum.Ledger.Hits, sum.Ledger.Tip = sum.Ledger.Hits+top.Ledger.Hits, sum.Ledger.Tip+top.Ledger.Tip
		}
		for i, value := range [...]string{fmt.Sprintf("%.0f%%", 100*sum.Power), joules(sum.Ledger.Hits), joules(sum.Ledger.Tip), strconv.Itoa(sum.Dashes)} {
			r.totals[i].values[seat] = value
		}
	}
	if !m.Arcade() {
		r.totals = r.totals[:3]
	}
	return nil
}

func (r *results) layout() (left, card ui.Rect) {
	area := r.ui.Screen.Row(0, r.ui.Screen.H-ui.StripHeight).Centred(1056, 600)
	return area.Column(0, 528), area.Edge(true, 0, 496)
}

func (r *results) headline() string {
	s := r.session
	switch {
	case s.choices.people() != 1:
		return "Winner"
	case s.pilots[r.winner] != nil:
		return "Victory"
	}
	return "Defeat"
}

func (r *results) Update(tick engine.Tick) engine.Transition {
	u, s := r.ui, r.session
	u.Appear()
	left, card := r.layout()
	shout(u, left.Row(0, 120), ui.White, r.headline())
	plate := left.Row(left.H-56, 56).Centred(480, 56)
	u.Slab(plate, playerColour(r.winner))
	u.Text(plate.Inset(16, 0), ui.Heading(), ui.Ink, ui.Centre, r.names[r.winner]+" wins")

	u.Card(card, playerColour(r.winner))
	inner := card.Inset(32, 16)
	for seat, score := range r.scores {
		column := inner.Cell(seat, 2, 16)
		u.Text(column.Row(0, 112), ui.Banner(), playerColour(seat), ui.Centre, strconv.Itoa(score))
		u.Text(column.Row(108, 28), ui.Strong(), ui.White, ui.Centre, r.names[seat])
		u.Text(column.Row(136, 24), ui.Small(), ui.Muted, ui.Centre, s.player(seat))
	}
	u.Slab(inner.Row(52, 8).Centred(32, 8), ui.Muted)
	r.listRounds(inner.Row(176, 256))

	u.MenuStrip("Home")
	buttons := inner.Row(inner.H-64, 48)
	rematch := u.Button(buttons.Row(-56, 48), "Rematch", true)
	change, home := u.Button(buttons.Column(0, 256), "Change tops", false), u.Button(buttons.Column(264, buttons.W-264), "Home", false)
	transition := engine.Stay()
	switch {
	case rematch:
		return s.startMatch(s.choices, s.occasion)
	case change:
		transition = engine.Change(engine.Selection, nil)
	case home || u.Back():
		transition = engine.Unwind(engine.Home)
	}
	return cmp.Or(s.runBackdrop(tick, scene.Stands, &s.choices), transition)
}

// listRounds shows the last rounds, and fills the rows that are left with totals.
func (r *results) listRounds(area ui.Rect) {
	const rowHeight = 32
	u := r.ui
	first := max(0, len(r.rounds)-int(area.H/rowHeight))
	for i, round := range r.rounds[first:] {
		row := area.Row(rowHeight*float64(i), rowHeight)
		u.Box(row.Row(0, 1), ui.Raised)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("Round %d", first+i+1))
		u.Text(row.Column(96, 160), ui.Label(), ui.White, ui.Left, round.Title())
		u.Text(row.Column(256, 72), ui.Small(), ui.Muted, ui.Right, round.Duration.String())
		if round.Winner >= 0 {
			badge(u, row.Edge(true, 44, 28).Inset(0, 5), round.Winner)
			u.Text(row, ui.Strong(), playerColour(round.Winner), ui.Right, fmt.Sprintf("+%d", round.Points()))
		}
	}
	for i, total := range r.totals {
		if len(r.rounds)+len(r.totals)-i > int(area.H/rowHeight) {
			continue
		}
		row := area.Row(area.H-rowHeight*float64(len(r.totals)-i), rowHeight)
		u.Box(row.Row(0, 1), ui.Raised)
		u.Text(row, ui.Small(), ui.Muted, ui.Centre, total.label)
		for seat, value := range total.values {
			u.Text(row, ui.Label(), playerColour(seat), ui.Align(seat), value)
		}
	}
}

func (r *results) Draw(f *draw.Frame) {
	s := r.session
	s.draw(f)
	left, _ := r.layout()
	s.exhibit(f, r.ui, left.Row(104, left.H-224).Centred(400, 400), onShow(s.lineup.tops[r.winner], parts.Direction(s.choices.seats[r.winner].direction), r.winner))
}
