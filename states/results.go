package states

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/scene"
	"gyre/internal/ui"
	"gyre/internal/wording"
)

// results is the winner, the final score and each round.
type results struct {
	plain
	ui      *ui.UI
	playing *playing

	winner int
	names  []string // of the tops, or of the players where they had decks
	totals []total
	prize  string // what a league win has unlocked
}

// total is a figure for each seat over the whole match.
type total struct {
	label  string
	values [2]string
}

func (r *results) Init() error {
	s := r.playing
	m := s.game
	r.winner, _ = m.Winner()
	if r.names = s.names(); len(s.entries[0].deck) > 1 {
		r.names = s.who()
	}
	if rival := s.bench.unlocked; rival != nil {
		r.prize, s.bench.unlocked = prize(s.bench.career(), rival), nil
	}
	if len(r.names) > 2 {
		return nil
	}
	r.totals = []total{{label: "Best launch"}, {label: "Energy lost to hits"}, {label: "Energy lost at the tip"}, {label: "Dashes landed"}}
	for seat := range r.names {
		var sum match.Record
		for _, round := range m.Results() {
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

// crowned reports whether the match won the league's final.
func (r *results) crowned() bool {
	return r.playing.rival == r.playing.bench.league.Final() && r.playing.pilots[r.winner] != nil
}

func (r *results) headline() string {
	s := r.playing
	switch {
	case s.people() != 1:
		return "Winner"
	case r.crowned():
		return "Champion"
	case s.pilots[r.winner] != nil:
		return "Victory"
	}
	return "Defeat"
}

func (r *results) Update(tick engine.Tick) engine.Transition {
	u, s := r.ui, r.playing
	u.Appear()
	left, card := r.layout()
	shout(u, left.Row(0, 120), ui.White, r.headline())
	plate := left.Row(left.H-56, 56).Centred(480, 56)
	u.Slab(plate, playerColour(r.winner))
	u.Text(plate.Inset(16, 0), ui.Heading(), ui.Ink, ui.Centre, strings.Replace(r.names[r.winner]+" wins", "You wins", "You win", 1))
	if r.prize != "" {
		u.Notice(left.Bottom()+4, "Unlocked: "+r.prize)
	}

	u.Card(card, playerColour(r.winner))
	inner := card.Inset(32, 16)
	if len(r.names) > 2 {
		r.listStandings(inner.Row(8, 424))
	} else {
		r.showScore(inner)
		r.listRounds(inner.Row(176, 256))
	}

	u.MenuStrip("Home")
	buttons, labels := inner.Row(inner.H-64, 48), [2]string{"Rematch", s.leaving()}
	if s.rival != nil && s.pilots[r.winner] != nil { // the next rival is what they will want
		labels[0], labels[1] = labels[1], labels[0]
	}
	s.showEmpty(tick, s.stage.Arena, scene.Stands)
	for i, area := range [...]ui.Rect{buttons.Row(-56, 48), buttons.Column(0, 256)} {
		switch chosen := u.Button(area, labels[i], i == 0); {
		case chosen && labels[i] == "Rematch":
			return s.bench.open(s.fixture, engine.Change)
		case chosen:
			return s.leave()
		}
	}
	if u.Button(buttons.Column(264, buttons.W-264), "Home", false) || u.Back() {
		return engine.Unwind(engine.Home)
	}
	return engine.Stay()
}

func (r *results) showScore(inner ui.Rect) {
	u, who := r.ui, r.playing.who()
	for seat, score := range r.playing.game.Scores() {
		column := inner.Cell(seat, 2, 16)
		u.Text(column.Row(0, 112), ui.Banner(), playerColour(seat), ui.Centre, strconv.Itoa(score))
		if u.Text(column.Row(108, 28), ui.Strong(), ui.White, ui.Centre, r.names[seat]); who[seat] != r.names[seat] {
			u.Text(column.Row(136, 24), ui.Small(), ui.Muted, ui.Centre, who[seat])
		}
	}
	u.Slab(inner.Row(52, 8).Centred(32, 8), ui.Muted)
}

// listStandings is a melee's tops, by their points.
func (r *results) listStandings(area ui.Rect) {
	u, scores, who := r.ui, r.playing.game.Scores(), r.playing.who()
	seats := make([]int, len(scores))
	for i := range seats {
		seats[i] = i
	}
	slices.SortStableFunc(seats, func(a, b int) int { return scores[b] - scores[a] })
	for place, seat := range seats {
		row := area.Row(area.H/moment.MostTops*float64(place), area.H/moment.MostTops)
		u.Box(row.Row(row.H, 1), ui.Raised)
		badge(u, row.Column(0, 28).Centred(28, 28), seat)
		u.Text(row.Column(44, 240), ui.Strong(), ui.White, ui.Left, r.names[seat])
		u.Text(row.Column(0, row.W-48), ui.Small(), ui.Muted, ui.Right, who[seat])
		u.Text(row, ui.Heading(), playerColour(seat), ui.Right, strconv.Itoa(scores[seat]))
	}
}

// listRounds shows the last rounds, and fills the rows that are left with totals.
func (r *results) listRounds(area ui.Rect) {
	const rowHeight = 32
	u, rounds := r.ui, r.playing.game.Results()
	first := max(0, len(rounds)-int(area.H/rowHeight))
	for i, round := range rounds[first:] {
		row := area.Row(rowHeight*float64(i), rowHeight)
		u.Box(row.Row(0, 1), ui.Raised)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("Round %d", first+i+1))
		u.Text(row.Column(96, 160), ui.Label(), ui.White, ui.Left, wording.Ending(round.Ending()))
		u.Text(row.Column(256, 72), ui.Small(), ui.Muted, ui.Right, round.Duration.String())
		if round.Winner >= 0 {
			badge(u, row.Edge(true, 44, 28).Inset(0, 5), round.Winner)
			u.Text(row, ui.Strong(), playerColour(round.Winner), ui.Right, fmt.Sprintf("+%d", round.Points()))
		}
	}
	for i, total := range r.totals {
		if len(rounds)+len(r.totals)-i > int(area.H/rowHeight) {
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
	s := r.playing
	if s.draw(f); s.match != nil { // a rematch is already on
		return
	}
	left, _ := r.layout()
	show, size := onShow(s.fielded[r.winner], r.winner), 400.0
	if r.crowned() {
		show, size = s.scene.Trophy(), 340
	}
	s.exhibit(f, r.ui, left.Row(104, left.H-200).Centred(size, size), show)
}
