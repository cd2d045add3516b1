package states

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/save"
	"gyre/internal/scene"
	"gyre/internal/ui"
)

// profiles lists the players, and creates, renames, switches and deletes them.
type profiles struct {
	plain
	*workbench
	all    []save.Summary
	list   ui.List
	naming bool // a profile has just been made
}

func (p *profiles) Init() error {
	p.refresh()
	return nil
}

// refresh selects the open profile, which is listed even before its first save.
func (p *profiles) refresh() {
	open := p.editor.File
	p.all = p.store.List()
	if p.list.Selected = slices.IndexFunc(p.all, func(s save.Summary) bool { return s.ID == open.ID }); p.list.Selected < 0 {
		p.list.Selected, p.all = len(p.all), append(p.all, save.Summary{})
	}
	p.all[p.list.Selected] = save.Summary{ID: open.ID, Profile: open.Profile}
}

// switchTo stays put while there are changes that cannot be saved, since leaving would lose them.
func (p *profiles) switchTo(open func() (*save.File, error)) bool {
	if !p.settle() {
		return false
	}
	file, err := open()
	if p.refused("The profile was not opened", err) {
		return false
	}
	p.use(file)
	p.refused("The choice of profile was not saved", cmp.Or(file.Flush(), p.store.Remember(file.ID)))
	p.refresh()
	return true
}

func (p *profiles) play(id string) {
	if id != p.editor.File.ID {
		p.switchTo(func() (*save.File, error) { return p.store.Open(id) })
	}
}

func (p *profiles) Update(tick engine.Tick) engine.Transition {
	u, transition := p.ui, p.tend(nil)
	p.theatre.showEmpty(tick, nil, scene.Stands)
	u.Appear()
	left, right := twoCards(u, "Profiles")
	card := rows{Rect: left}
	if u.Button(card.next(48), "New profile", false) {
		name := blueprint.FreeName("Player 1", func(name string) bool {
			return slices.ContainsFunc(p.all, func(s save.Summary) bool { return s.Name == name })
		})
		p.naming = p.switchTo(func() (*save.File, error) { return p.store.New(name), nil })
	}
	card.next(0)
	if u.List(card.next(10*ui.ListRow), &p.list, len(p.all), p.describe) {
		p.play(p.all[p.list.Selected].ID)
	}
	card = rows{Rect: right}
	transition = cmp.Or(transition, p.showSelected(&card))
	if card.close(u, "Back") {
		return engine.Pop(nil)
	}
	return transition
}

func (p *profiles) describe(i int) (name, note string) {
	if p.all[i].Err != nil {
		note = "Unreadable"
	} else if p.all[i].ID == p.editor.File.ID {
		note = "Playing"
	}
	return p.all[i].Name, note
}

func (p *profiles) showSelected(card *rows) engine.Transition {
	u, s := p.ui, p.all[p.list.Selected]
	if s.Err != nil {
		u.Paragraph(card.Inset(8, 0), ui.Body(), ui.Danger, s.Err.Error()+".")
		return engine.Stay()
	}
	if row := card.next(48); s.ID == p.editor.File.ID {
		u.Text(row, ui.Strong(), playerColour(0), ui.Centre, "You are playing as")
	} else if u.Button(row, "Play as", false) {
		p.play(s.ID)
	}
	if p.naming {
		u.TypeNext(s.Name)
		p.naming = false
	}
	if typed, entered := u.Field(card.next(44), "Name", s.Name); entered {
		p.rename(s.ID, typed)
	}
	showFacts(u, card, [][2]string{
		{"Tops built", strconv.Itoa(len(s.Tops))}, {"Stadiums built", strconv.Itoa(len(s.Stadiums))},
		{"Matches won", fmt.Sprintf("%d of %d", s.Record.Wins, s.Record.Matches)},
		{"League rivals beaten", fmt.Sprintf("%d of %d", len(s.Progress.Beaten), len(p.league.Rivals()))},
	})
	if s.ID == p.editor.File.ID && u.Button(card.next(48), "Records", false) {
		return engine.Push(engine.Records, nil)
	}
	if !u.Button(card.Row(card.H-96, rowHeight), "Delete this profile", false) {
		return engine.Stay()
	}
	return engine.Push(engine.Dialog, question{
		"Delete " + s.Name + "?", "Its tops, stadiums and record go with it, into the trash folder among the game's data.", []string{"Keep it", "Delete"},
	})
}

func (p *profiles) rename(id, typed string) {
	const failure = "Not renamed"
	name, err := blueprint.Name(typed)
	file := p.editor.File
	if err == nil && id != file.ID {
		file, err = p.store.Open(id)
	}
	if p.refused(failure, err) {
		return
	}
	file.Change(func(profile *save.Profile) { profile.Name = name })
	if !p.refused("The name is not saved", file.Flush()) || file == p.editor.File {
		p.all[p.list.Selected].Name = name
	}
}

// Resume implements engine.Resumer, for the answer about deleting.
func (p *profiles) Resume(result engine.Payload) {
	if result != answer(1) {
		return
	}
	doomed := p.all[p.list.Selected]
	p.settle()
	path, err := p.store.Delete(doomed.ID)
	switch {
	case errors.Is(err, fs.ErrNotExist): // it had never been saved
		p.ui.Tell("Deleted " + doomed.Name + ".")
	case p.refused("Not deleted", err):
		return
	default:
		p.ui.Tell("Deleted " + doomed.Name + ". Its files are in " + path + ".")
	}
	if doomed.ID == p.editor.File.ID {
		p.use(p.store.OpenLast())
	}
	p.refresh()
}

func (p *profiles) Draw(f *draw.Frame) { p.theatre.draw(f) }
