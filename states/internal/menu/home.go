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
	menuWidth         = 440
	enlargedMenuWidth = 376
	listWidth         = 400
	logoHeight        = 128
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
	const height = 600
	u := h.UI
	h.age += tick.Delta.Seconds()
	shadeLeft(u)
	u.Appear()
	page := widgets.Page(u, u.Screen.W, height)
	column := page.Column(u.Size(2*layout.Margin, 0), u.Size(menuWidth, enlargedMenuWidth)).Stack(0)
	h.drawLogo(column.Next(u.Size(logoHeight, 0.9*u.Unenlarged(logoHeight))))
	u.Text(column.Next(u.Size(ui.CompactHeight, ui.LineHeight)), widgets.Prose(u), ui.Muted, ui.Left, "Spinning-top battles, on real physics.")
	column.Skip(widgets.Apart(u))

	u.MenuStrip(widgets.Pick(h.open == noDoor, "", "Close"))
	h.drawProfile()
	list := column.Rest().Column(menuWidth+layout.Gutter, listWidth)
	if u.Enlarged() { // it needs the logo's height too
		list = page.End(page.W - enlargedMenuWidth - layout.Space)
		list.W = min(list.W-layout.Gap, listWidth)
	}
	return cmp.Or(h.Backdrop.RunAny(tick), h.Inbox.Poll(shell.Target{}), h.showMenu(u.Stack(column.Rest()), list), shell.OfferMapping(u, tick.Input))
}

func (h *Home) showMenu(menu *ui.Stack, list ui.Rect) (transition engine.Transition) {
	u := h.UI
	if u.Button(menu.Next(u.Size(ui.LargeHeight, ui.TallHeight)), "Battle", true) {
		transition = engine.Push(engine.Selection, route.Computer)
	}
	menu.Skip(u.Size(layout.Gap, 0))

	grid := layout.Grid{Area: menu.Next(u.Size(232, u.Unenlarged(252))), Columns: 2, Rows: 2, Gap: layout.Gap}
	for i, d := range [...]struct {
		door
		label, about string
	}{{playDoor, "Play", "Friends, melees, cups"}, {careerDoor, "Career", "League, runs, puzzles"}} {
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
	if showDoor(u, grid.Cell(0, 1), "Online", "Friends, by invite", false) {
		transition = engine.Push(engine.Online, nil)
	}
	if showDoor(u, grid.Cell(1, 1), "Workshop", "Build, import, print", false) {
		transition = engine.Push(engine.Workshop, nil)
	}
	if h.open == noDoor {
		transition = cmp.Or(transition, h.showList(list))
	}
	menu.Skip(u.Size(layout.Gap, 0))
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
	rows := r.Inset(layout.Gap, 0).Middle(u.Unenlarged(ui.TallHeight) + ui.LineHeight).Stack(0)
	u.Text(rows.Next(u.Unenlarged(ui.TallHeight)), ui.Heading(), ui.White.Mix(ui.Ink, glow), ui.Centre, label)
	u.Text(rows.Rest(), ui.Small(), ui.Muted.Mix(ui.Ink, glow), ui.Centre, about)
	return chosen
}

// showList shows the open door's tiles from the top of an area, or with no door open the unfinished ones along its
// bottom, where they hide least of the battle.
func (h *Home) showList(area ui.Rect) (transition engine.Transition) {
	const titleHeight = 25
	const padding = layout.Tight + 2
	u := h.UI
	tiles := h.lists[h.open]
	inset := u.Size(layout.Margin, layout.Space)
	aboutHeight := func(t tile) float64 { return max(titleHeight, u.Height(ui.Small(), t.about, area.W-2*inset)) }
	u.Scroll(area, func(rows *ui.Stack) {
		if h.open == noDoor {
			spare := area.H - layout.Gap
			for _, t := range tiles {
				spare -= titleHeight + aboutHeight(t) + 2*padding + layout.Gap
			}
			rows.Skip(max(0, spare))
		}
		for _, t := range tiles {
			if h.opened {
				u.FocusHere()
				h.opened = false
			}
			r := rows.Next(titleHeight + aboutHeight(t) + 2*padding)
			chosen, glow := u.Plate(r, t.label)
			u.Slab(r, ui.Panel.Alpha(0.94).Mix(ui.Highlight, glow))
			words := r.Inset(inset, padding).Stack(0)
			u.Text(words.Next(titleHeight), ui.Strong(), widgets.PlayerColour(0).Mix(ui.Ink, glow), ui.Left, t.label)
			widgets.Remark(u, words.Rest(), ui.Small(), ui.White.Mix(ui.Ink, glow), ui.Left, t.about)
			if chosen {
				transition = t.open()
			}
		}
	})
	return transition
}

func (h *Home) drawProfile() {
	name := h.Profile.File.Name
	if h.Profile.Unsaved() {
		h.UI.StripNote(ui.Small(), ui.Danger, fmt.Sprintf("Playing as %s · changes are not saved", name))
	} else {
		h.UI.StripNote(ui.Small(), ui.Muted, fmt.Sprintf("Playing as %s", name))
	}
}

func (h *Home) drawLogo(r ui.Rect) {
	const turnRate = 0.7 // rad/s
	size := h.UI.Unenlarged(104)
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
