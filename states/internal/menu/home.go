package menu

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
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

// Home is the first menu, with a battle running behind it. Two of its doors open a list beside it.
type Home struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
	Inbox    *shell.Inbox
	Profile  *shell.Profile

	age    float64 // s, by which the logo turns
	open   door
	opened bool // in this frame, so its list takes the focus
	lists  [doors][]tile
}

// A door is one of the large buttons that hold others.
type door int

const (
	noDoor door = iota // what was left unfinished is on show
	playDoor
	careerDoor
	doors
)

// Init implements engine.GameState.
func (h *Home) Init() error {
	h.Resume(nil)
	return nil
}

// Resume implements engine.Resumer. The lists read files, so they are not made in every frame.
func (h *Home) Resume(engine.Payload) {
	h.lists = [doors][]tile{noDoor: h.unfinished(), playDoor: h.waysToPlay(), careerDoor: h.career()}
}

// Update implements engine.GameState.
func (h *Home) Update(tick engine.Tick) engine.Transition {
	const left, height = 72, 600
	u := h.UI
	h.age += tick.Delta.Seconds()
	shadeLeft(u)
	u.Appear()
	column := u.Page().Middle(height).Column(left, menuWidth).Stack(0)
	h.drawLogo(column.Next(logoHeight))
	u.Text(column.Next(ui.CompactHeight).Start(u.Screen.W), ui.Body(), ui.Muted, ui.Left, "Spinning-top battles. Nothing is scripted.")
	column.Skip(layout.Margin)
	u.MenuStrip(widgets.Pick(h.open == noDoor, "", "Close"))
	h.drawProfile(u.Screen.Foot(ui.StripHeight).Inset(layout.Margin, 0))
	return cmp.Or(h.Backdrop.RunAny(tick), h.Inbox.Poll(shell.Target{}), h.showMenu(u.Stack(column.Rest())))
}

func (h *Home) showMenu(menu *ui.Stack) (transition engine.Transition) {
	const doorsHeight, listWidth = 232, 400
	u := h.UI
	list := menu.Rest().Column(menuWidth+layout.Gutter, listWidth)
	if u.Button(menu.Next(ui.LargeHeight), "Battle", true) {
		transition = engine.Push(engine.Selection, route.Computer)
	}
	menu.Skip(layout.Gap)
	grid := layout.Grid{Area: menu.Next(doorsHeight), Columns: 2, Rows: 2, Gap: layout.Gap}
	for i, d := range [...]struct {
		door
		label, about string
	}{{playDoor, "Play", "Friends, decks, events"}, {careerDoor, "Career", "League, runs, puzzles"}} {
		closing := h.open == d.door && u.Back()
		if closing {
			h.open = noDoor
			u.FocusHere()
		}
		if showDoor(u, grid.Cell(i, 0), d.label, d.about, h.open == d.door) {
			h.open = d.door
			h.opened = true
		}
		if h.open == d.door {
			transition = cmp.Or(transition, h.showList(list))
		}
	}
	if showDoor(u, grid.Cell(0, 1), "Online", "Anyone, anywhere", false) {
		transition = engine.Push(engine.Online, nil)
	}
	if showDoor(u, grid.Cell(1, 1), "Workshop", "Build, import, print", false) {
		transition = engine.Push(engine.Workshop, nil)
	}
	if h.open == noDoor {
		transition = cmp.Or(transition, h.showList(list))
	}
	menu.Skip(layout.Gap)
	item := func(r ui.Rect, label string, does engine.Transition) {
		if u.Button(r, label, false) {
			transition = does
		}
	}
	row := menu.Row()
	item(row.Cell(0, 3, layout.Gap), "Replays", engine.Push(engine.Replays, nil))
	item(row.Cell(1, 3, layout.Gap), "Profiles", engine.Push(engine.Profiles, nil))
	item(row.Cell(2, 3, layout.Gap), "Settings", engine.Push(engine.Settings, nil))
	row = menu.Row()
	item(row.Cell(0, 2, layout.Gap), "About", engine.Push(engine.About, nil))
	item(row.Cell(1, 2, layout.Gap), "Quit", engine.Quit())
	return transition
}

func showDoor(u *ui.UI, r ui.Rect, label, about string, open bool) bool {
	chosen, glow := u.Plate(r, label)
	u.Card(r, widgets.Pick(open, widgets.PlayerColour(0), ui.Raised).Mix(ui.Highlight, glow))
	u.Box(r.Inset(layout.Gap, layout.Gap), ui.Highlight.Alpha(glow))
	rows := r.Inset(layout.Space, 0).Middle(ui.TallHeight + ui.LineHeight).Stack(0)
	u.Text(rows.Next(ui.TallHeight), ui.Heading(), ui.White.Mix(ui.Ink, glow), ui.Centre, label)
	u.Text(rows.Rest().Inset(-layout.Gap, 0), ui.Small(), ui.Muted.Mix(ui.Ink, glow), ui.Centre, about)
	return chosen
}

// showList shows the open door's tiles from the top of an area, or with no door open the unfinished ones along its
// bottom, where they hide least of the battle.
func (h *Home) showList(area ui.Rect) (transition engine.Transition) {
	const tileHeight = 62
	u := h.UI
	tiles := h.lists[h.open]
	if h.open == noDoor {
		area = area.Foot(float64(len(tiles))*(tileHeight+layout.Gap)).Row(-layout.Gap, area.H)
	}
	rows := area.Stack(layout.Gap)
	for _, t := range tiles {
		if h.opened {
			u.FocusHere()
			h.opened = false
		}
		r := rows.Next(tileHeight)
		chosen, glow := u.Plate(r, t.label)
		u.Slab(r, ui.Panel.Alpha(0.94).Mix(ui.Highlight, glow))
		words := r.Inset(layout.Margin, layout.Tight+2)
		u.Text(words.Band(0, 2, 0), ui.Strong(), widgets.PlayerColour(0).Mix(ui.Ink, glow), ui.Left, t.label)
		u.Text(words.Band(1, 2, 0), ui.Small(), ui.White.Mix(ui.Ink, glow), ui.Left, t.about)
		if chosen {
			transition = t.open()
		}
	}
	return transition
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
