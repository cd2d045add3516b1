// Package replay records matches, and plays them back. A replay holds the set-up
// and the commands, from which it can be verified, and the motion and the events,
// from which it is shown, so it outlives any change to the physics or the catalogue.
package replay

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/sim/match"
	"gyre/units"
)

// version is that of the format. A later one must still read every fixture in testdata.
// Version 2 added the simulation id. Version 3 added the list of the motion's columns, and the disc's seat.
const version = 3

// Ending is the extension of a replay's file, which is a zip archive of replay.json, two entries for each round, and
// the player's models and pictures.
const Ending = ".gyrereplay"

// Is reports whether a file name has a replay's extension.
func Is(name string) bool { return strings.EqualFold(filepath.Ext(name), Ending) }

// Header is replay.json.
type Header struct {
	Version int    `json:"version"`
	Game    string `json:"game_version"`
	// Simulation is the id of the simulation that played it. Version 1 has none.
	Simulation  string `json:"simulation,omitzero"`
	Played      string `json:"played,omitzero"`       // the date and the time, as they are shown
	Event       string `json:"event,omitzero"`        // what a match of decks was played for, such as "League final"
	FixedLaunch bool   `json:"fixed_launch,omitzero"` // see match.Setup
	Arcade      bool   `json:"arcade"`
	Teams       bool   `json:"teams,omitzero"`
	Target      int    `json:"target"` // 0 for a series of rounds that is no match

	Scoring match.Scoring `json:"scoring,omitzero"` // under house rules

	Stadium parts.StadiumDesign `json:"stadium"`
	Venue   venue.Choice        `json:"venue,omitzero"`         // without one, the stadium stands in its usual venue
	Picture string              `json:"floor_picture,omitzero"` // a kept file
	Tops    []blueprint.Top     `json:"tops"`
	Seats   []Seat              `json:"seats"`
	Rounds  []Round             `json:"rounds"`
	Columns Columns             `json:"columns,omitzero"`

	Name string `json:"-"` // that a player has given it, if any; it has an entry of its own
}

// Seat describes the player in one seat.
type Seat struct {
	Player string `json:"player"`
}

// Round is the set-up and the result of one round.
type Round struct {
	Tops   []int  `json:"tops"` // for each seat, an index into the header's
	Seed   string `json:"seed"` // in hexadecimal, as is the hash, since JSON's numbers lose digits
	Number int    `json:"number"`

	Winner  int        `json:"winner"` // -1 for a draw
	Finish  string     `json:"finish"`
	Points  int        `json:"points"`
	Earned  []int      `json:"earned,omitempty"` // by each seat, in a melee; without it only the winner scores
	Seconds units.Time `json:"seconds"`
	Hash    string     `json:"hash"`

	// These are positions in the round's motion, counted in samples.
	Samples int   `json:"samples"`
	Decided int   `json:"decided_at"`
	Hits    []int `json:"big_hits_at,omitempty"`
}

// Replay is an open file.
type Replay struct {
	Header
	archive *zip.Reader
}

// The names of an archive's entries.
const (
	headerEntry  = "replay.json"
	roundsFolder = "rounds/"
	filesFolder  = "files/"
)

func motionName(round int) string   { return fmt.Sprintf("%s%d/motion", roundsFolder, round+1) }
func commandsName(round int) string { return fmt.Sprintf("%s%d/commands", roundsFolder, round+1) }

// PeekAt reads only a file's header, for a list.
func PeekAt(path string) (Header, error) {
	file, size, err := datafile.OpenPath(path, MaxBytes)
	if err != nil {
		return Header{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	r, err := peek(file, size)
	if err != nil {
		return Header{}, err
	}
	return r.Header, nil
}

func peek(data io.ReaderAt, size int64) (*Replay, error) {
	archive, err := datafile.OpenZip(data, size)
	if err != nil {
		return nil, fmt.Errorf("%w, or is not a replay", err)
	}
	text, err := datafile.ReadFile(archive, headerEntry, datafile.MaxJSON)
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or is not a replay: %w", err)
	}
	header, err := datafile.ReadVersioned(headerEntry, text, version, func(h *Header) error {
		if h.Version < 3 {
			h.Columns = unnamedColumns()
		}
		return h.check()
	})
	if errors.Is(err, datafile.ErrNewer) {
		return nil, datafile.ErrNewer
	}
	err = cmp.Or(err, datafile.CheckUnpacked(archive, roundsFolder, roundsLimit(size)))
	err = cmp.Or(err, datafile.CheckUnpacked(archive, filesFolder, datafile.UnpackedLimit(size)))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	header.Name = readName(archive)
	return &Replay{header, archive}, nil
}

// Read checks all of a replay, so that playing it cannot fail. Errors begin with the name.
func Read(name string, data []byte, report jobs.Report) (*Replay, error) {
	return read(name, bytes.NewReader(data), int64(len(data)), report)
}

func read(name string, data io.ReaderAt, size int64, report jobs.Report) (*Replay, error) {
	r, err := peek(data, size)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for i := range r.Rounds {
		_, _, motionErr := r.packedMotion(i)
		if err := cmp.Or(motionErr, r.checkCommands(i)); err != nil {
			return nil, fmt.Errorf("%s: it is damaged: %w", name, err)
		}
		if err := report(float64(i+1) / float64(len(r.Rounds))); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// Open is Read for a path. It keeps the file in memory, so the file may then be moved or changed.
func Open(path string, report jobs.Report) (*Replay, error) {
	const large = 16 << 20 // bytes, from which a file is first checked where it lies, so that a bad one is never loaded
	file, size, err := datafile.OpenPath(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	name := filepath.Base(path)
	if size > large {
		if _, err := read(name, file, size, report.Stage(0, 0.5)); err != nil {
			return nil, err
		}
		report = report.Stage(0.5, 1)
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, fmt.Errorf("%s: %w", name, datafile.Cause(err))
	}
	return Read(name, data, report)
}

// File returns a file that is stored in the replay: a model or the floor's picture.
func (r *Replay) File(name string) ([]byte, error) {
	return datafile.ReadFile(r.archive, filesFolder+name, blueprint.MaxFileBytes)
}

func hex(word uint64) string            { return fmt.Sprintf("%016x", word) }
func unhex(text string) (uint64, error) { return strconv.ParseUint(text, 16, 64) }

// Hash digests the final state of every round, as the match or the duel did.
func (h *Header) Hash() string {
	var hash uint64
	for _, r := range h.Rounds {
		word, _ := unhex(r.Hash) // check has read it
		hash = match.Combine(hash, word)
	}
	return hex(hash)
}

// Scores returns each seat's points after the given number of rounds.
func (h *Header) Scores(rounds int) []int {
	scores := make([]int, len(h.Seats))
	for _, r := range h.Rounds[:rounds] {
		for seat, points := range r.Earned {
			scores[seat] += points
		}
		if r.Winner >= 0 && len(r.Earned) == 0 {
			scores[r.Winner] += r.Points
		}
	}
	return scores
}

// team is a number that only a seat and its team-mate have.
func (h *Header) team(seat int) int {
	if h.Teams {
		return match.TeamOf(seat, len(h.Seats))
	}
	return seat
}

// Title is the replay's name. Without one it names the event and its players, or else the tops, or says how many there were.
func (h *Header) Title() string {
	if h.Name != "" {
		return h.Name
	}
	if h.Event != "" {
		return fmt.Sprintf("%s: %s v %s", h.Event, h.Seats[0].Player, h.Seats[1].Player)
	}
	first := h.Rounds[0].Tops
	if len(first) > 2 {
		return fmt.Sprintf("Melee of %d", len(first))
	}
	return h.Tops[first[0]].Name + " v " + h.Tops[first[1]].Name
}

// finishName is an ending as Round.Finish stores it. These are part of the format, whatever the screens say.
func finishName(e match.Ending) string {
	return [...]string{
		match.Draw:        "Draw",
		match.PhotoFinish: "Photo finish",
		match.SpinFinish:  "Spin finish",
		match.KnockOut:    "Knock-out",
		match.BurstFinish: "Burst finish",
		match.TimeUp:      "Time up",
	}[e]
}

func endingNamed(name string) (e match.Ending, known bool) {
	for e := match.Draw; e <= match.TimeUp; e++ {
		if finishName(e) == name {
			return e, true
		}
	}
	return 0, false
}
