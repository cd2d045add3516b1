package menu

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/drawlist"
	"gyre/internal/player/save"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Profiles lists the players, and creates, renames, switches and deletes them.
type Profiles struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Inbox    *shell.Inbox
	Profile  *shell.Profile
	Store    *save.Store

	all    []save.Summary
	list   ui.List
	naming bool // a profile has just been made, and its name is to be typed
}

// Init implements engine.GameState.
func (p *Profiles) Init() error {
	p.refresh()
	return nil
}

// refresh lists the profiles and selects the open one, which is listed even before its first save.
func (p *Profiles) refresh() {
	open := p.Profile.File
	p.all = p.Store.List()
	p.list.Selected = slices.IndexFunc(p.all, p.isOpen)
	if p.list.Selected < 0 {
		p.list.Selected = len(p.all)
		p.all = append(p.all, save.Summary{})
	}
	p.all[p.list.Selected] = save.Summary{ID: open.ID, Profile: open.Profile}
}

func (p *Profiles) isOpen(s save.Summary) bool { return s.ID == p.Profile.File.ID }

// switchTo opens another profile. It refuses while there are changes that cannot be saved, since leaving would lose
// them.
func (p *Profiles) switchTo(open func() (*save.File, error)) (switched bool) {
	if !p.Profile.Flush() {
		return false
	}
	file, err := open()
	if p.UI.Failed("The profile was not opened", err) {
		return false
	}
	p.Profile.Use(file)
	p.UI.Failed("The choice of profile was not saved", cmp.Or(file.Flush(), p.Store.Remember(file.ID)))
	p.refresh()
	return true
}

func (p *Profiles) playAs(s save.Summary) {
	if !p.isOpen(s) {
		p.switchTo(func() (*save.File, error) { return p.Store.Open(s.ID) })
	}
}

// Update implements engine.GameState.
func (p *Profiles) Update(tick engine.Tick) engine.Transition {
	u := p.UI
	transition := p.Inbox.Poll(shell.Target{})
	p.Viewport.ShowHall(tick)
	u.Appear()
	list, detail := widgets.ListAndDetail(u, "Profiles")
	if list.Button("New profile", false) {
		name := blueprint.FreeName("Player 1", func(name string) bool {
			return slices.ContainsFunc(p.all, func(s save.Summary) bool { return s.Name == name })
		})
		p.naming = p.switchTo(func() (*save.File, error) { return p.Store.New(name), nil })
	}
	list.Skip(layout.Gap)
	if u.List(list.Rest(), &p.list, len(p.all), p.describe) {
		p.playAs(p.all[p.list.Selected])
	}
	back := detail.Last(u.ButtonHeight())
	u.Scroll(detail.Rest(), func(rows *ui.Stack) { transition = cmp.Or(transition, p.showSelected(rows)) })
	if widgets.Close(u, back, "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func (p *Profiles) describe(i int) (name, note string) {
	if p.all[i].Err != nil {
		note = "Unreadable"
	} else if p.isOpen(p.all[i]) {
		note = "Playing"
	}
	return p.all[i].Name, note
}

func (p *Profiles) showSelected(card *ui.Stack) engine.Transition {
	u := p.UI
	s := p.all[p.list.Selected]
	if s.Err != nil {
		card.Indent = layout.Gap
		card.Paragraph(ui.Body(), ui.Danger, fmt.Sprintf("%v.", s.Err))
		return engine.Stay()
	}
	if p.isOpen(s) {
		u.Text(card.Next(u.ButtonHeight()), ui.Strong(), widgets.PlayerColour(0), ui.Centre, "You are playing as")
	} else if card.Button("Play as", false) {
		p.playAs(s)
	}
	if p.naming {
		u.TypeNext(s.Name)
		p.naming = false
	}
	if typed, entered := u.Field(card.Next(ui.TallHeight), "Name", s.Name); entered {
		p.rename(s, typed)
	}
	widgets.Facts(u, card,
		widgets.Fact{Label: "Tops built", Value: strconv.Itoa(len(s.Tops))},
		widgets.Fact{Label: "Stadiums built", Value: strconv.Itoa(len(s.Stadiums))},
		widgets.Fact{Label: "Matches won", Value: fmt.Sprintf("%d of %d", s.Record.Wins, s.Record.Matches)},
		widgets.Fact{Label: "League rivals beaten", Value: fmt.Sprintf("%d of %d", len(s.Progress.Beaten), len(p.Profile.League.Rivals()))},
	)
	if p.isOpen(s) && card.Button("Records", false) {
		return engine.Push(engine.Records, nil)
	}
	if !u.Button(card.Last(ui.RowHeight), "Delete this profile", false) {
		return engine.Stay()
	}
	return engine.Push(engine.Dialog, route.Question{
		Title:   fmt.Sprintf("Delete %s?", s.Name),
		Text:    "Its tops, stadiums and record go with it, into the trash folder among the game's data.",
		Dismiss: "Keep it",
		Confirm: "Delete",
	})
}

func (p *Profiles) rename(s save.Summary, typed string) {
	name, err := blueprint.Name(typed)
	file := p.Profile.File
	if err == nil && !p.isOpen(s) {
		file, err = p.Store.Open(s.ID)
	}
	if p.UI.Failed("Not renamed", err) {
		return
	}
	file.Change(func(profile *save.Profile) { profile.Name = name })
	// The open profile keeps its new name even if the save fails, and tries again.
	if !p.UI.Failed("The name is not saved", file.Flush()) || p.isOpen(s) {
		p.all[p.list.Selected].Name = name
	}
}

// Resume implements engine.Resumer, for the answer about deleting.
func (p *Profiles) Resume(result engine.Payload) {
	if result != (route.Confirmed{}) {
		return
	}
	doomed := p.all[p.list.Selected]
	p.Profile.Flush()
	path, err := p.Store.Delete(doomed.ID)
	switch {
	case errors.Is(err, fs.ErrNotExist): // it had never been saved
		p.UI.Tell(fmt.Sprintf("Deleted %s.", doomed.Name))
	case p.UI.Failed("Not deleted", err):
		return
	default:
		p.UI.Tell(fmt.Sprintf("Deleted %s. Its files are in %s.", doomed.Name, path))
	}
	if p.isOpen(doomed) {
		p.Profile.Use(p.Store.OpenLast())
	}
	p.refresh()
}

// Draw implements engine.GameState.
func (p *Profiles) Draw(f *drawlist.Frame) { p.Viewport.Draw(f) }
