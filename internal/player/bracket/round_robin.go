package bracket

// layOutRoundRobin pairs by the circle method. The best seed stays put and meets the others from the worst up, so the
// best two meet in the last round. With an odd number, each entrant sits out one round.
func (b *Bracket) layOutRoundRobin() {
	circle := b.Size - 1 + b.Size%2 // the places that turn, which is also the number of rounds
	for column := range circle {
		at := func(place int) int { return 1 + (place+2*circle-1-column)%circle }
		var pairs, byes [][2]int
		for place := range (circle + 1) / 2 {
			one := at(place)
			other := at(-place)
			if place == 0 {
				other = 0
			}
			better, worse := min(one, other), max(one, other)
			if worse < b.Size {
				pairs = append(pairs, [2]int{better, worse})
			} else {
				byes = append(byes, [2]int{better, Nobody})
			}
		}
		b.addRound(column, append(pairs, byes...))
	}
}
