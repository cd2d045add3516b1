package bracket

import "fmt"

// Title is the format's name, as a heading.
func (f Format) Title() string {
	return map[Format]string{Single: "Single elimination", Double: "Double elimination", RoundRobin: "Round robin", Swiss: "Swiss"}[f]
}

// About says in a sentence or two how the format is played.
func (f Format) About() string {
	return map[Format]string{
		Single:     "One loss and you are out. The quickest way to a champion.",
		Double:     "It takes two losses to put you out, so anyone can fight back to the final.",
		RoundRobin: "Everyone meets everyone, and the most wins take it. Best for a few.",
		Swiss:      "Nobody goes out. Each round pairs those with equal wins. Best for many.",
	}[f]
}

// Stage names the round that a match is in, such as "Semi-final" or "Losers' round 2".
func (b *Bracket) Stage(m *Match) string {
	last := halvings(b.Size) - 1 // the column of the winners' final
	switch {
	case m.Side == Finals:
		return [...]string{"Grand final", "Decider"}[m.Column]
	case m.Side == Losers && m.Column == 2*last-1:
		return "Losers' final"
	case m.Side == Losers:
		// The first column is all byes, and is not counted, unless over three quarters of the places are taken.
		if 4*b.Size <= 3<<halvings(b.Size) {
			return fmt.Sprintf("Losers' round %d", m.Column)
		}
		return fmt.Sprintf("Losers' round %d", m.Column+1)
	case b.Format == Double && m.Column == last:
		return "Winners' final"
	case b.Format == Double:
		return fmt.Sprintf("Winners' round %d", m.Column+1)
	case b.Format == Single && last-m.Column < 3:
		return [...]string{"Final", "Semi-final", "Quarter-final"}[last-m.Column]
	}
	return fmt.Sprintf("Round %d", m.Round)
}

// Awaited says who will fill an Undecided place in a match, such as "Winner of 5".
func (b *Bracket) Awaited(m *Match, side int) string {
	from := m.From[side]
	if from.Loser {
		return fmt.Sprintf("Loser of %d", b.Matches[from.Match].Number)
	}
	return fmt.Sprintf("Winner of %d", b.Matches[from.Match].Number)
}
