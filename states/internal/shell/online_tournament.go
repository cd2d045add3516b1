package shell

import (
	"gyre/internal/online/protocol"
	"gyre/internal/online/room"
	"gyre/internal/player/save"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/replay"
)

// onlinePrefix begins the id under which a room's tournament is saved, so that no host can name one of the player's own.
const onlinePrefix = "online-"

// roomRecord is the player's copy of a tournament that their room runs. It begins with the first replay that they keep of it.
type roomRecord struct {
	file  *save.TournamentFile
	saved *tournament.Tournament // as the room last had it
}

// roomTournament returns the room's tournament and the id to save it under, or nil.
func (o *Online) roomTournament() (*tournament.Tournament, string) {
	c := o.Party.Client
	if c == nil || c.Tournament == nil {
		return nil, ""
	}
	return c.Tournament, onlinePrefix + c.Roster.Tournament.ID
}

// keepTournament saves the room's tournament whenever it changes.
func (o *Online) keepTournament() {
	t, id := o.roomTournament()
	if r := &o.record; r.file != nil && r.file.ID == id && r.saved != t {
		r.saved = t
		r.file.Replace(*t)
		o.ui.Failed("The tournament was not saved", r.file.Flush())
	}
}

// fileUnderTournament returns what keeps a match's replay with its tournament, if it has one. Any goroutine may call that.
func (o *Online) fileUnderTournament(start *protocol.Start) func(data []byte) error {
	t, id := o.roomTournament()
	if id != onlinePrefix+start.Tournament {
		return func([]byte) error { return nil }
	}
	file := o.profile.File.NewTournament(id, *t)
	o.record = roomRecord{file: file}
	o.keepTournament()
	return func(data []byte) error { return file.KeepReplay(room.ReplayName(start)+replay.Ending, data) }
}
