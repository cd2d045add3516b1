package protocol

// An Entry is a line in a match's log. The host puts entries in order and sends them to everyone. The log is the whole
// match: a spectator, or a player who rejoins, needs nothing else.
//
// A leg is one try at a round. Legs count from 0, and a round that is voided is played again in the next.
type Entry struct {
	Match int  `json:"match"`
	Index int  `json:"index,omitzero"` // in the log; the host fills it in
	Seat  int  `json:"seat,omitzero"`  // whose entry it is; the host fills it in
	Kind  Kind `json:"kind"`
	Leg   int  `json:"leg,omitzero"`

	Topic Topic  `json:"topic,omitzero"`
	Value uint64 `json:"value,omitzero"`
	From  int    `json:"from,omitzero"`
	Data  []byte `json:"data,omitzero"`
}

// Kind says what an entry is, and which of its fields count.
type Kind string

// The kinds that a player sends.
const (
	// Ready asks for the leg to begin. Value is the checksum of the leg before it, or for leg 0 of the tops and stadium.
	Ready Kind = "ready"
	// Commit binds a player to a secret on a Topic. Data is a hash of it.
	Commit Kind = "commit"
	// Reveal follows both commitments. Value is the secret, and Data the random bytes that were hashed with it.
	Reveal Kind = "reveal"
	// Inputs has the player's own in Data, starting at tick From.
	Inputs Kind = "inputs"
	// Handover is like Inputs, for those of a rival who has dropped. They may have reached nobody else.
	Handover Kind = "handover"
	// Void reports a desync. Data has the sender's checksums for the latest ticks, starting at From.
	Void Kind = "void"
	// Quit gives up the match. The host sends it for a player who has left. Value is GaveUp if the player chose
	// to, and 0 if the match could not go on.
	Quit Kind = "quit"
)

// GaveUp is the Value of a Quit that loses a tournament's match.
const GaveUp = 1

// The kinds that only the host sends.
const (
	Away Kind = "away"
	Back Kind = "back"
)

// Topic is what a secret is about.
type Topic string

// The topics.
const (
	Seed  Topic = "seed"  // a share of the match's seed
	Order Topic = "order" // of a deck
	Spin  Topic = "spin"  // whether the top is launched the other way round
)

// MaxEntryData bounds an entry's Data, in bytes.
const MaxEntryData = 4096
