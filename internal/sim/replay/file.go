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
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// version is that of the format. A later one must still read every fixture in testdata.
// Version 2 added the simulation id. Version 3 added the list of the motion's columns, and the disc's seat.
const version = 3

// Ending is the extension of a replay's file, which is a zip archive of replay.json, two entries for each round, and
// the player's models and pictures.
const Ending = ".gyrereplay"

// The limits of a replay.
const (
	MaxBytes  = 256 << 20
	MaxRounds = 500

	maxRoundBytes = 64 << 20 // of a round's entry, unpacked
	longestRound  = 1800     // s
)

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

func motionName(round int) string   { return fmt.Sprintf("rounds/%d/motion", round+1) }
func commandsName(round int) string { return fmt.Sprintf("rounds/%d/commands", round+1) }

// PeekAt reads only a file's header, for a list.
func PeekAt(path string) (Header, error) {
	file, err := os.Open(path)
	if err != nil {
		return Header{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return Header{}, err
	}
	r, err := peek(file, size)
	if err != nil {
		return Header{}, err
	}
	return r.Header, nil
}

func peek(data io.ReaderAt, size int64) (*Replay, error) {
	archive, err := zip.NewReader(data, size)
	if err != nil {
		return nil, errors.New("it is cut short, or is not a replay")
	}
	text, err := datafile.ReadFile(archive, "replay.json", datafile.MaxJSON)
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or is not a replay: %w", err)
	}
	if datafile.Version(text) > version {
		return nil, errors.New("it was made by a newer version of Gyre")
	}
	header, err := datafile.ReadJSON[Header]("replay.json", bytes.NewReader(text))
	if header.Version < 3 {
		header.Columns = unnamedColumns()
	}
	if err = cmp.Or(err, header.check()); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	header.Name = readName(archive)
	return &Replay{header, archive}, nil
}

// Read checks all of a replay, so that playing it cannot fail. Errors begin with the name.
func Read(name string, data []byte, report jobs.Report) (*Replay, error) {
	r, err := peek(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for i := range r.Rounds {
		_, motionErr := r.motion(i)
		_, commandsErr := r.commands(i)
		if err := cmp.Or(motionErr, commandsErr); err != nil {
			return nil, fmt.Errorf("%s: it is damaged: %w", name, err)
		}
		if err := report(float64(i+1) / float64(len(r.Rounds))); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// Open is Read for a path.
func Open(path string, report jobs.Report) (*Replay, error) {
	files, name := datafile.Beside(path)
	data, err := datafile.ReadFile(files, name, MaxBytes)
	if err != nil {
		return nil, err
	}
	return Read(name, data, report)
}

// File returns a file that is stored in the replay: a model or the floor's picture.
func (r *Replay) File(name string) ([]byte, error) {
	return datafile.ReadFile(r.archive, "files/"+name, blueprint.MaxFileBytes)
}

func (h *Header) check() error {
	seats := len(h.Seats)
	if h.Version < 1 || seats < 2 || seats > moment.MaxTops || len(h.Rounds) == 0 || len(h.Rounds) > MaxRounds || len(h.Tops) > 4*moment.MaxTops {
		return fmt.Errorf("it has version %d, %d seats, %d tops and %d rounds", h.Version, seats, len(h.Tops), len(h.Rounds))
	}
	if h.Teams && !match.FitsTeams(seats) {
		return fmt.Errorf("it has teams, but %d seats", seats)
	}
	for i := range h.Tops {
		if err := h.Tops[i].Check(); err != nil {
			return err
		}
	}
	for i, r := range h.Rounds {
		_, seedErr := unhex(r.Seed)
		_, hashErr := unhex(r.Hash)
		outside := func(count int) func(int) bool { return func(i int) bool { return i < 0 || i >= count } }
		if seedErr != nil || hashErr != nil || len(r.Tops) != seats || len(r.Earned) > seats ||
			slices.ContainsFunc(r.Tops, outside(len(h.Tops))) || outside(seats+1)(r.Winner+1) ||
			outside(longestRound*SampleRate)(r.Samples-1) || outside(r.Samples)(r.Decided) || slices.ContainsFunc(r.Hits, outside(r.Samples)) {
			return fmt.Errorf("round %d is out of range", i+1)
		}
	}
	return cmp.Or(h.Scoring.Check(), h.Columns.check(), h.Stadium.Check())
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
