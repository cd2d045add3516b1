package main

import (
	"fmt"

	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
)

// levels holds that better play wins, with equal tops: each level, and each part of the game.
func (r *report) levels() {
	for style := range ai.Style(ai.Styles) {
		for level := ai.Regular; level <= ai.Champion; level++ {
			if r.quick && int(level)%ai.Styles != int(style) { // a sample tries each level in one style
				continue
			}
			better := ai.Character{Level: level, Style: style}
			worse := ai.Character{Level: level - 1, Style: style}
			r.contest(fmt.Sprintf("%v against %v, as %vs", level, level-1, style), 16, better.Maker(), worse.Maker(), 60)
		}
	}
	r.contest("Champion against itself without steering and aiming", 40, ai.Champion.Maker(), champion(ai.Character{NoSteers: true}), 62)
	r.contest("Champion against itself without signatures", 40, ai.Champion.Maker(), champion(ai.Character{NoSignatures: true}), 58)
}

// champion makes Champions with some handicaps, each in the style that suits its top.
func champion(c ai.Character) ai.Maker {
	return func(seed uint64, seat int, top *parts.Top) match.Player {
		return ai.NewComputer(seed, seat, ai.Character{Level: ai.Champion, Style: ai.StyleFor(top.Type), NoSteers: c.NoSteers, NoSignatures: c.NoSignatures})
	}
}

// contest plays each stock top against itself so many times in each spin relation.
func (r *report) contest(title string, rounds int, better, worse ai.Maker, least float64) {
	bouts := r.play(title, seated(r.allMirrors(r.rounds(rounds)), better, worse))
	r.share("the first named wins", wins(bouts), least, 100)
	r.noteRelations(bouts)
}
