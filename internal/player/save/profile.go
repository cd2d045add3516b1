// Package save keeps profiles on disk, so that no crash, full disk, damaged file
// or second copy of the game loses what a player has made. See docs/saves.md.
package save

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/units"
)

// The range of format versions that can be read. Version 2 differs from version 1 only in what a top may hold (see
// blueprint.Version) and by Online, so reading version 1 needs no conversion. Every later version must still read each fixture in
// testdata.
const (
	oldestVersion = 1
	newestVersion = 2
)

// Limits on the size of a profile, which keep the game's start quick.
const (
	MaxTops     = 99
	MaxStadiums = 30
)

// Profile is one player's file.
type Profile struct {
	Version    int                 `json:"version"`
	Name       string              `json:"name"`
	Tops       []blueprint.Top     `json:"tops,omitempty"`
	Stadiums   []blueprint.Stadium `json:"stadiums,omitempty"`
	Record     Record              `json:"record"`
	TopRecords []TopRecord         `json:"top_records,omitempty"`
	Progress   Progress            `json:"progress"`
	Gauntlet   Gauntlet            `json:"gauntlet,omitzero"`
	Modes      Tallies             `json:"modes,omitempty"`   // by the names of session.Mode
	Friends    Opponents           `json:"friends,omitempty"` // other profiles on this machine, by their ids
	Online     Online              `json:"online,omitzero"`
	Challenges Challenges          `json:"challenges,omitempty"`
}

// A Record is a player's statistics against the computer and against other profiles.
type Record struct {
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
	// The rounds that they won, by finish.
	Spins  int `json:"spin_finishes"`
	Outs   int `json:"knock_outs"`
	Bursts int `json:"bursts"`

	Longest units.Time    `json:"longest_spin_s"`
	Hardest units.Impulse `json:"hardest_hit_ns"`
}

// A TopRecord is the statistics of one top. It stays in the profile after the top is deleted.
type TopRecord struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Record
}

// Progress is the player's place in the tutorial and the league.
type Progress struct {
	Dashed bool `json:"has_dashed"` // so the advice on dashing is no longer shown
	Taught bool `json:"finished_lesson"`

	Beaten []string        `json:"rivals_beaten,omitempty"`
	Deck   []blueprint.Top `json:"league_deck,omitempty"`

	Meetings  Tallies `json:"meetings,omitempty"` // by rival
	Unclaimed string  `json:"unclaimed,omitzero"` // a beaten rival whose prizes have yet to be shown
}

func decode(name string, data []byte) (Profile, error) {
	return datafile.ReadVersioned(name, data, newestVersion, (*Profile).check)
}

func (p *Profile) check() (err error) {
	if r := p.Record; min(r.Matches, r.Wins, r.Spins, r.Outs, r.Bursts) < 0 {
		return errors.New("its record has a negative count")
	}
	p.Name, err = blueprint.Name(p.Name)
	for i := range p.Progress.Deck {
		err = cmp.Or(err, p.Progress.Deck[i].Check())
	}
	return cmp.Or(err, p.Online.check(), p.checkCareer(), p.Challenges.check(), checkList(p.Tops), checkList(p.Stadiums))
}

// Item is the constraint for a pointer to a blueprint.Top or a blueprint.Stadium.
type Item[T any] interface {
	*T
	Labelled() *blueprint.Label
	Check() error
	Files() []string
}

// checkList validates each item, and gives a unique id to any that lacks one because the file was edited by hand.
// The new ids depend only on the file, so reading it twice gives the same ones.
func checkList[T any, P Item[T]](list []T) error {
	taken := map[string]bool{"": true}
	for i := range list {
		item := P(&list[i])
		label := item.Labelled()
		for label.ID = strings.ToUpper(label.ID); taken[label.ID]; {
			label.ID += fmt.Sprint("N", i)
		}
		taken[label.ID] = true
		if err := item.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Index returns the position of the item with an id, or -1 if there is none.
func Index[T any, P Item[T]](list []T, id string) int {
	for i := range list {
		if P(&list[i]).Labelled().ID == id {
			return i
		}
	}
	return -1
}

// encode writes the profile in the oldest format that can hold it, so that an older release can still open the
// profile of a player who uses nothing new.
func (p *Profile) encode() ([]byte, error) {
	p.Version = oldestVersion
	if !p.Online.empty() || p.hasNewCareer() || len(p.Challenges) > 0 {
		p.Version = newestVersion
	}
	for _, top := range slices.Concat(p.Tops, p.Progress.Deck) {
		p.Version = max(p.Version, top.FormatVersion())
	}
	for i := range p.Stadiums {
		p.Version = max(p.Version, p.Stadiums[i].FormatVersion())
	}
	return datafile.EncodeJSON(p, "  ")
}

// files returns the names of the attachments that the profile refers to.
func (p *Profile) files() (names []string) {
	for _, top := range slices.Concat(p.Tops, p.Progress.Deck) {
		names = append(names, top.Files()...)
	}
	for i := range p.Stadiums {
		names = append(names, p.Stadiums[i].Files()...)
	}
	return names
}
