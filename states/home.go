package states

import (
	"cmp"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// home is the first menu, with a battle running behind it.
type home struct {
	plain
	*workbench
	age float64
}

func (h *home) Update(tick engine.Tick) engine.Transition {
	u := h.ui
	h.age += tick.Delta.Seconds()
	shadeLeft(u, 760)
	u.Appear()
	column := u.Screen.Centred(u.Screen.W-144, 592).Column(0, 440)
	column.Y -= 16
	drawLogo(u, column.Row(0, 128), h.age)
	u.Text(column.Row(128, 32), ui.Body(), ui.Muted, ui.Left, "Spinning-top battles. Nothing is scripted.")
	u.MenuStrip("")
	colour, who := ui.Muted, "Playing as "+h.editor.File.Name
	if h.editor.Unsaved() {
		colour, who = ui.Danger, who+" · changes are not saved"
	}
	u.Text(u.Screen.Row(u.Screen.H-ui.StripHeight, ui.StripHeight).Inset(24, 0), ui.Small(), colour, ui.Right, who)

	// The backdrop comes first, since the lesson takes the theatre from it.
	transition := cmp.Or(h.theatre.runBackdrop(tick, scene.Showreel, nil), h.tend(nil))
	return cmp.Or(transition, h.showMenu(rows{Rect: column.Row(184, 368).Column(0, 400)}))
}

func (h *home) showMenu(menu rows) (transition engine.Transition) {
	u, players, file := h.ui, &h.choices.duel.players, h.editor.File
	if u.Button(menu.next(56), "Battle", true) {
		if players[1] < computer {
			players[1] = regular
		}
		transition = engine.Push(engine.Selection, nil)
	}
	if u.Button(menu.next(56), "League", false) {
		transition = engine.Push(engine.League, nil)
	}
	menu.next(0)
	grid := menu.next(232)
	column := func(across, down int) ui.Rect { return grid.Cell(across, 2, 8).Row(48*float64(down), 40) }
	foot := func(across int) ui.Rect { return grid.Cell(across, 3, 8).Row(192, 40) }
	for _, item := range [...]struct {
		label string
		to    engine.StateID
		ui.Rect
	}{
		{"How to play", engine.Launch, column(0, 0)}, {"Two players", engine.Selection, column(0, 1)}, {"Deck battle", engine.Decks, column(0, 2)},
		{"Melee", engine.Melee, column(0, 3)}, {"Settings", engine.Settings, foot(0)},
		{"Workshop", engine.Workshop, column(1, 0)}, {"The lab", engine.Lab, column(1, 1)}, {"Replays", engine.Replays, column(1, 2)},
		{"Profiles", engine.Profiles, column(1, 3)}, {"About", engine.About, foot(1)}, {"Quit", engine.Home, foot(2)},
	} {
		if !u.Button(item.Rect, item.label, false) {
			continue
		}
		switch transition = engine.Push(item.to, nil); item.to {
		case engine.Launch:
			transition = h.start(h.lessonFixture())
		case engine.Selection:
			for seat, player := range players {
				if player >= computer {
					players[seat] = person
				}
			}
		case engine.Home:
			transition = engine.Quit()
		default:
		}
	}
	if !file.Progress.Taught && file.Record.Matches == 0 {
		offer := grid.Row(0, 40).Column(0, 4)
		u.Slab(offer, playerColour(0))
		u.Text(grid.Row(240, 24), ui.Small(), playerColour(0), ui.Left, "New here? How to play takes two minutes.")
	}
	return transition
}

// lessonFixture pits two calm tops against each other, so that a round lasts long enough to learn in.
func (h *home) lessonFixture() fixture {
	tops := h.shelf.AllTops()
	f := terms{}.fixture(h.shelf, engine.Home, newEntry(person, pick{top: "indigo-marlin"}.find(tops, 0)), newEntry(computer, pick{top: "amber-pangolin"}.find(tops, 1)))
	f.entries[1].name, f.target, f.beneath = "Coach", 0, true
	return f
}

func (h *home) Draw(f *draw.Frame) { h.theatre.draw(f) }

// shadeLeft darkens the scene behind a menu.
func shadeLeft(u *ui.UI, width float64) {
	solid := u.Screen.Column(0, 0.35*width)
	u.Gradient(solid, ui.Ink.Alpha(0.94), ui.Ink.Alpha(0.86), false)
	u.Gradient(u.Screen.Column(solid.W, width-solid.W), ui.Ink.Alpha(0.86), ui.Ink.Alpha(0), false)
}

func drawLogo(u *ui.UI, r ui.Rect, angle float64) {
	u.Picture(scene.LogoTexture, r.Column(0, 104).Centred(104, 104), 0.7*angle)
	u.Text(r.Column(116, r.W-116), ui.Banner(), ui.White, ui.Left, "Gyre")
}
