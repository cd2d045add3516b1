package room

import (
	"encoding/binary"
	"encoding/json"

	"gyre/internal/base/version"
	"gyre/internal/online/protocol"
	"gyre/internal/online/rollback"
)

// Evidence is what both players' games knew of a round that they disagreed on. With it a developer can play the round
// again, and find the first tick at which they parted.
type Evidence struct {
	Version    int            `json:"version"`
	Simulation string         `json:"simulation"`
	Start      protocol.Start `json:"start"` // the terms and the blueprints
	Seed       uint64         `json:"seed"`
	Leg        int            `json:"leg"`
	Round      int            `json:"round"` // from 0
	Fielded    [2]int         `json:"fielded"`
	Reversed   [2]uint64      `json:"reversed"`
	Seat       int            `json:"seat"`   // whose file this is
	Inputs     [2][]byte      `json:"inputs"` // as this game had them; see rollback.ReadInputs
	// Checksums has each seat's, for its latest ticks. The rival's is empty if they left before sending it.
	Checksums [2]Checksums `json:"checksums"`

	report protocol.Entry
	taken  bool
}

// Checksums is a run of them, one for each tick.
type Checksums struct {
	From   int      `json:"from"`
	Values []uint32 `json:"values"`
}

func voidEntry(leg int, checksums []uint32) protocol.Entry {
	e := protocol.Entry{Kind: protocol.Void, Leg: leg, From: max(0, len(checksums)-protocol.MaxEntryData/4)}
	for _, sum := range checksums[e.From:] {
		e.Data = binary.LittleEndian.AppendUint32(e.Data, sum)
	}
	return e
}

func checksumsOf(e *protocol.Entry) Checksums {
	c := Checksums{From: e.From}
	for data := e.Data; len(data) >= 4; data = data[4:] {
		c.Values = append(c.Values, binary.LittleEndian.Uint32(data))
	}
	return c
}

// keepEvidence notes what a player's round knew, before it is thrown away.
func (g *Game) keepEvidence() {
	if !g.plays() {
		return
	}
	e := &Evidence{
		Version: 1, Simulation: version.Simulation, Start: g.Start, Seed: g.Session.Seed, Leg: g.leg, Seat: g.Seat,
		Round:    len(g.Session.Match().Results()),
		Reversed: g.facts.secret(subject{protocol.Spin, g.leg}).values,
		report:   voidEntry(g.leg, g.Round.Checksums()),
	}
	if g.Round.Decided() {
		e.Round--
	}
	for seat := range e.Inputs {
		e.Fielded[seat] = g.Session.Fielded(seat)
		e.Inputs[seat] = rollback.AppendInputs(nil, g.Round.Inputs(seat))
	}
	g.evidence = append(g.evidence, e)
}

// reportDesyncs gives the log this player's side of each void round.
func (g *Game) reportDesyncs() {
	for _, e := range g.evidence {
		if g.facts.legs[e.Leg].reports[g.Seat] == nil {
			g.sendOnce(e.report)
		}
	}
}

// TakeEvidence returns the file to save for a void round, once the rival's side has come or no longer can; or nil.
// It returns each only once.
func (g *Game) TakeEvidence() []byte {
	for _, e := range g.evidence {
		theirs := g.facts.legs[e.Leg].reports[1-g.Seat]
		if e.taken || theirs == nil && !g.Ended() {
			continue
		}
		e.taken = true
		e.Checksums[g.Seat] = checksumsOf(&e.report)
		if theirs != nil {
			e.Checksums[1-g.Seat] = checksumsOf(theirs)
		}
		data, err := json.Marshal(e)
		if err != nil {
			panic(err) // every field can be encoded
		}
		return data
	}
	return nil
}
