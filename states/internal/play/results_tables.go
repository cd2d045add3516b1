package play

import (
	"fmt"
	"strconv"

	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

func (r *results) drawScore(rows *ui.Stack) {
	u := r.ui
	digitsHeight := u.Unenlarged(96)
	area := rows.Next(digitsHeight + widgets.BadgeSize + ui.LineHeight)
	for seat, score := range r.Scores {
		column := area.Cell(seat, 2, layout.Space).Stack(0)
		digits := column.Next(digitsHeight)
		widgets.Badge(u, digits.Edge(seat == 1, 0, widgets.BadgeSize).Middle(widgets.BadgeSize), seat)
		u.Text(digits, ui.Banner(), widgets.PlayerColour(seat), ui.Centre, strconv.Itoa(score))
		u.Text(column.Next(widgets.BadgeSize), ui.Strong(), ui.White, ui.Centre, r.names[seat])
		if !r.byPlayer() { // else the name is the player's already
			u.Text(column.Next(ui.LineHeight), ui.Small(), ui.Muted, ui.Centre, r.players[seat])
		}
	}
	u.Slab(area.Head(digitsHeight).Centred(ui.CompactHeight, layout.Gap), ui.Muted)
}

// drawStandings lists a melee's tops by their points, and then by the last round's finishing order.
func (r *results) drawStandings(rows *ui.Stack) {
	const nameWidth, scoreWidth = 240, 48
	const minRows = 5 // so that a few tops neither huddle at the top nor drift apart
	u := r.ui
	area := rows.Fill(ui.CompactHeight*float64(len(r.Standings)) + 2*layout.Gap)
	for place, seat := range r.Standings {
		row := area.Inset(0, layout.Gap).Band(place, max(len(r.Standings), minRows), 0)
		widgets.Rule(u, row.Foot(0))
		line := widgets.Badged(u, row, seat).Line(0)
		u.Text(line.Next(u.Size(nameWidth, nameWidth-layout.Gutter)), ui.Strong(), ui.White, ui.Left, r.names[seat])
		u.Text(line.Last(scoreWidth), ui.Heading(), widgets.PlayerColour(seat), ui.Right, strconv.Itoa(r.Scores[seat]))
		u.Text(line.Rest(), ui.Small(), ui.Muted, ui.Right, r.players[seat])
	}
}

// drawRounds is a row for each round, and under those a duel's totals.
func (r *results) drawRounds(rows *ui.Stack) {
	const (
		numberWidth = 96
		endingWidth = 160
		timeWidth   = 72
		pointsWidth = 44
	)
	u := r.ui
	totals := r.totals()
	count := float64(len(r.Rounds) + len(totals))
	area := rows.Fill(count * ui.CompactHeight)
	spare := area.H - count*ui.CompactHeight
	table := area.Stack(0)
	for i, round := range r.Rounds {
		row := table.Next(ui.CompactHeight)
		widgets.Rule(u, row)
		line := row.Line(0)
		u.Text(line.Next(u.Size(numberWidth, numberWidth-layout.Space)), ui.Small(), ui.Muted, ui.Left, fmt.Sprintf("Round %d", i+1))
		u.Text(line.Next(endingWidth), ui.Label(), ui.White, ui.Left, wording.Ending(round.Ending()))
		u.Text(line.Next(timeWidth), ui.Small(), ui.Muted, ui.Right, round.Duration.String())
		if round.Winner >= 0 {
			u.Text(line.Last(pointsWidth), ui.Strong(), widgets.PlayerColour(round.Winner), ui.Right, fmt.Sprintf("+%d", round.Points()))
			widgets.Badge(u, line.Last(widgets.BadgeSize).Middle(ui.LineHeight), round.Winner)
		}
	}
	table.Skip(spare)
	for _, total := range totals {
		row := table.Next(ui.CompactHeight)
		widgets.Rule(u, row)
		u.Text(row, ui.Label(), widgets.PlayerColour(0), ui.Left, total.values[0])
		u.Text(row, ui.Small(), ui.Muted, ui.Centre, total.label)
		u.Text(row, ui.Label(), widgets.PlayerColour(1), ui.Right, total.values[1])
	}
}

// total is a figure for each seat of a duel, over the whole match.
type total struct {
	label  string
	values [2]string
}

func (s *summary) totals() []total {
	var sums [2]match.Record
	for _, round := range s.Rounds {
		for seat, top := range round.Tops {
			sum := &sums[seat]
			sum.Power = max(sum.Power, top.Power)
			sum.Dashes += top.Dashes
			sum.Blocks += top.Blocks
			sum.Signatures += top.Signatures
			sum.Ledger.Hits += top.Ledger.Hits
			sum.Ledger.Tip += top.Ledger.Tip
		}
	}
	both := func(label string, format func(match.Record) string) total {
		return total{label, [2]string{format(sums[0]), format(sums[1])}}
	}
	totals := []total{
		both("Best launch", func(r match.Record) string { return fmt.Sprintf("%.0f%%", 100*r.Power) }),
	}
	if s.plan.Rules == match.Arcade {
		totals = append(totals,
			both("Dashes landed", func(r match.Record) string { return strconv.Itoa(r.Dashes) }),
			both("Dashes blocked", func(r match.Record) string { return strconv.Itoa(r.Blocks) }),
			both("Signatures used", func(r match.Record) string { return strconv.Itoa(r.Signatures) }),
		)
	} else {
		totals = append(totals,
			both("Energy lost to hits", func(r match.Record) string { return joules(r.Ledger.Hits) }),
			both("Energy lost at the tip", func(r match.Record) string { return joules(r.Ledger.Tip) }),
		)
	}
	return totals
}
