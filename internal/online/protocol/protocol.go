// Package protocol is the messages of a room. Each is a JSON object with the protocol's version and exactly one other
// key. Decode checks every size and range, so that the room can index by what it reads.
package protocol

import (
	"time"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/match"
)

// Version changes with any message, and with the packets of package rollback.
const Version = 1

// The limits of a room.
const (
	MaxMembers   = 8
	MaxDeckBytes = 1 << 20 // of one player's tops together, with their models
	MaxLegs      = 64
	MaxTarget    = 7
	Phrases      = 8
)

// Message is one of the following.
type Message struct {
	Version int `json:"version"`

	// From a guest:
	Hello  *Hello  `json:"hello,omitzero"`
	Status *Status `json:"status,omitzero"`
	Result *Result `json:"result,omitzero"`

	Withdraw *struct{} `json:"withdraw,omitzero"` // from the tournament

	// From the host:
	Asking *struct{} `json:"asking,omitzero"` // the host is being asked whether to let the guest in
	Roster *Roster   `json:"roster,omitzero"`
	Start  *Start    `json:"start,omitzero"`

	// From either:
	Say   *Say   `json:"say,omitzero"`
	Entry *Entry `json:"entry,omitzero"`
	Bye   *Bye   `json:"bye,omitzero"`
}

// A Token is 128 bits in hexadecimal.
type Token string

// Hello is a guest's first message.
type Hello struct {
	Simulation string `json:"simulation"`
	Name       string `json:"name"`
	Player     Token  `json:"player"`    // the same in every room, for head-to-head records. Other members see it
	Key        Token  `json:"key"`       // gives a dropped guest their place back. Only the host sees it
	Following  int    `json:"following"` // the number of the match that they had before they dropped, or 0
}

// Status is what a member means to do about the next match.
type Status struct {
	Revision int      `json:"revision"` // of the roster that they were looking at
	Watching bool     `json:"watching"` // they do not want a turn
	Names    []string `json:"names"`    // of their tops
	Tops     [][]byte `json:"tops"`     // as share files; only when they are ready

	Registered bool `json:"registered,omitzero"` // they are ready, with the tops that they entered the tournament with
}

// Result is a player's word on who won.
type Result struct {
	Match  int    `json:"match"`
	Winner int    `json:"winner"`
	Scores [2]int `json:"scores,omitzero"`
}

// Terms are the host's rules.
type Terms struct {
	Stadium     string             `json:"stadium"`              // a catalogue id, or "" for the host's own
	OwnStadium  *blueprint.Stadium `json:"own_stadium,omitzero"` // without its picture
	Pure        bool               `json:"pure"`
	Decks       bool               `json:"decks"`
	OpenClass   bool               `json:"open_class"`
	Target      int                `json:"target"`
	WinnerStays bool               `json:"winner_stays"` // otherwise the same two play again

	Scoring match.Scoring   `json:"scoring,omitzero"`
	Banned  tournament.Bans `json:"banned,omitempty"`
	// Format makes the room a tournament's. Members then get ready to enter it, and its bracket gives the turns.
	Format bracket.Format `json:"format,omitzero"`
}

// Roster is the state of the room.
type Roster struct {
	You      int      `json:"you"`
	Revision int      `json:"revision"` // changes with the terms and after each match, which unreadies everyone
	Terms    Terms    `json:"terms"`
	Members  []Member `json:"members"` // in the order of their turns
	Playing  bool     `json:"playing"`

	Tournament *Tournament `json:"tournament,omitzero"` // under way, or just ended
}

// Member is someone in the room.
type Member struct {
	ID       int           `json:"id"` // the host's is HostID
	Name     string        `json:"name"`
	Player   Token         `json:"player"`
	Ping     time.Duration `json:"ping_ns"` // to the host and back
	Tops     []string      `json:"tops"`
	Up       bool          `json:"up"` // they are in the match, or will be in the next
	Ready    bool          `json:"ready"`
	Watching bool          `json:"watching"`
	Away     bool          `json:"away"`
	Wins     int           `json:"wins"`
}

// HostID is the id of a room's first member.
const HostID = 1

// Start opens a match. Its log follows, from the first entry.
type Start struct {
	Match   int     `json:"match"`   // from 1
	Entries int     `json:"entries"` // that the log holds already
	Played  string  `json:"played"`  // the host's date and time, so that every replay is the same
	Terms   Terms   `json:"terms"`
	Seats   [2]Seat `json:"seats"`

	Tournament string `json:"tournament,omitzero"` // the id of the one that it is part of
	Stage      string `json:"stage,omitzero"`      // of that, such as "Final"
}

// Seat is one of a match's players.
type Seat struct {
	Member int      `json:"member"`
	Name   string   `json:"name"`
	Player Token    `json:"player"`
	Tops   [][]byte `json:"tops"`
}

// Say is one of the ready-made phrases.
type Say struct {
	Member int `json:"member"` // the host fills it in
	Phrase int `json:"phrase"`
}

// Bye ends a connection.
type Bye struct {
	Reason Reason `json:"reason"`
}

// Reason is why someone is not in a room.
type Reason string

// The reasons.
const (
	Left            Reason = "left"
	Closed          Reason = "closed"
	Removed         Reason = "removed"
	Declined        Reason = "declined"
	Full            Reason = "full"
	Replaced        Reason = "replaced"
	OtherSimulation Reason = "other_simulation"
	OtherVersion    Reason = "other_version"
	Malformed       Reason = "malformed"
	Flooded         Reason = "flooded"
)
