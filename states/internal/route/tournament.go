package route

// Tournament opens Bracket on the profile's tournament with this id, or TournamentEditor on its draft.
type Tournament string

// Payload implements engine.Payload.
func (Tournament) Payload() {}

// NewTournament opens TournamentEditor on a new draft.
type NewTournament struct {
	payload
	Like string // the id of a tournament whose entrants and rules it starts with; empty for the defaults
}

// RoomTournament opens Bracket on the tournament that the player's room is running.
type RoomTournament struct{ payload }
