// Package career is the screens of the league and the gauntlet.
package career

import (
	"time"

	"gyre/internal/content/parts"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
)

// Needs is what these screens use of the rest of the game.
type Needs struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile
	Now      func() time.Time
}

// looks is the tops and stadiums that a mode has put on the GPU. The mode's first screen owns it, and stays beneath the
// rest, so they last through a match.
type looks struct {
	*loader.Cache
	stages map[*parts.Stadium]loader.Stage
}

func newLooks(library *loader.Library) *looks {
	return &looks{Cache: library.NewCache(), stages: map[*parts.Stadium]loader.Stage{}}
}

func (l *looks) stage(stadium *parts.Stadium) loader.Stage {
	if _, built := l.stages[stadium]; !built {
		l.stages[stadium] = loader.Stage{ID: stadium.ID, Stadium: stadium, Arena: l.Stadium(stadium, nil)}
	}
	return l.stages[stadium]
}
