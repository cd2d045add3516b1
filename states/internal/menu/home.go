package menu

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/player/tutorial"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

const (
	menuWidth  = 400
	logoHeight = 128
)

// Home is the first menu, with a battle running behind it.
type Home struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
	Inbox    *shell.Inbox
	Profile  *shell.Profile

	age float64 // s, by which the logo turns
}

// Update implements engine.GameState.
func (h *Home) Update(tick engine.Tick) engine.Transition {
	const left, height = 72, 584
	u := h.UI
	h.age += tick.Delta.Seconds()
	shadeLeft(u)
	u.Appear()
	column := u.Page().Middle(height).Column(left, menuWidth).Stack(0)
	h.drawLogo(column.Next(logoHeight))
	u.Text(column.Next(ui.CompactHeight).Start(u.Screen.W), ui.Body(), ui.Muted, ui.Left, "Spinning-top battles. Nothing is scripted.")
	column.Skip(layout.Margin)
	u.MenuStrip("")
	h.drawProfile(u.Screen.Foot(ui.StripHeight).Inset(layout.Margin, 0))
	return cmp.Or(h.Backdrop.RunAny(tick), h.Inbox.Poll(shell.Target{}), h.showMenu(u.Stack(column.Rest())))
}

func (h *Home) showMenu(menu *ui.Stack) (transition engine.Transition) {
	const gridHeight = 232
	u := h.UI
	item := func(r ui.Rect, label string, does engine.Transition) {
		if u.Button(r, label, false) {
			transition = does
		}
	}
	if u.Button(menu.Next(ui.LargeHeight), "Battle", true) {
		transition = engine.Push(engine.Selection, route.Computer)
	}
	doors := menu.Next(ui.LargeHeight)
	item(doors.Cell(0, 4, layout.Gap), "League", engine.Push(engine.League, nil))
	item(doors.Cell(1, 4, layout.Gap), "Tournaments", engine.Push(engine.Tournaments, nil))
	item(doors.Cell(2, 4, layout.Gap), "Challenges", engine.Push(engine.Challenges, nil))
	item(doors.Cell(3, 4, layout.Gap), "Online", engine.Push(engine.Online, nil))
	menu.Skip(layout.Gap)

	// The focus goes down the first column, and then down the second.
	halves := layout.Grid{Area: menu.Next(gridHeight), Columns: 2, Rows: 5, Gap: layout.Gap}
	thirds := halves
	thirds.Columns = 3
	if u.Button(halves.Cell(0, 0), "How to play", false) {
		transition = h.startLesson()
	}
	item(halves.Cell(0, 1), "Two players", engine.Push(engine.Selection, route.Friend))
	item(halves.Cell(0, 2), "Deck battle", engine.Push(engine.Decks, nil))
	item(halves.Cell(0, 3), "Melee", engine.Push(engine.Melee, nil))
	item(thirds.Cell(0, 4), "Settings", engine.Push(engine.Settings, nil))
	item(halves.Cell(1, 0), "Workshop", engine.Push(engine.Workshop, nil))
	item(halves.Cell(1, 1), "The lab", engine.Push(engine.Lab, nil))
	item(halves.Cell(1, 2), "Replays", engine.Push(engine.Replays, nil))
	item(halves.Cell(1, 3), "Profiles", engine.Push(engine.Profiles, nil))
	item(thirds.Cell(1, 4), "About", engine.Push(engine.About, nil))
	item(thirds.Cell(2, 4), "Quit", engine.Quit())

	if file := h.Profile.File; !file.Progress.Taught && file.Record.Matches == 0 {
		u.Slab(halves.Cell(0, 0).Start(layout.Tight), widgets.PlayerColour(0))
		menu.Text(ui.Small(), widgets.PlayerColour(0), "New here? How to play takes three minutes.")
	}
	return transition
}

func (h *Home) startLesson() engine.Transition {
	library := h.Profile.Library
	f, err := tutorial.Fixture(library.Catalogue)
	if err != nil {
		return engine.Fail(err)
	}
	return route.NewMatch(f, library.Stage(f.Stadium.ID), library.Entrant).Start()
}

func (h *Home) drawProfile(r ui.Rect) {
	name := h.Profile.File.Name
	if h.Profile.Unsaved() {
		h.UI.Text(r, ui.Small(), ui.Danger, ui.Right, fmt.Sprintf("Playing as %s · changes are not saved", name))
	} else {
		h.UI.Text(r, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("Playing as %s", name))
	}
}

func (h *Home) drawLogo(r ui.Rect) {
	const size, turnRate = 104, 0.7 // points, and rad/s
	line := r.Line(layout.Gap + layout.Tight)
	h.UI.Picture(scene.LogoTexture, line.Next(size).Square(size), turnRate*h.age)
	h.UI.Text(line.Rest(), ui.Banner(), ui.White, ui.Left, "Gyre")
}

// shadeLeft darkens the scene behind the menu.
func shadeLeft(u *ui.UI) {
	const solidWidth, fadeWidth = 266, 494
	line := u.Screen.Line(0)
	u.Gradient(line.Next(solidWidth), ui.Ink.Alpha(0.94), ui.Ink.Alpha(0.86), false)
	u.Gradient(line.Next(fadeWidth), ui.Ink.Alpha(0.86), ui.Ink.Alpha(0), false)
}

// Draw implements engine.GameState.
func (h *Home) Draw(f *drawlist.Frame) { h.Backdrop.Draw(f) }
