// Package pinned holds a few named matches to literal hashes, so that no change
// to the physics, the rules, the computer players or the catalogue goes unnoticed.
//
// When such a change is meant, copy the new hashes from the failures into this
// file, and then the new simulation id into package version.
package pinned

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/base/version"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

type pin struct {
	name string
	hash string
	play func(t *testing.T) uint64
}

func pins() []pin {
	return []pin{
		{"a pure duel", "0e29f81dc6b4e255", func(t *testing.T) uint64 {
			return play(t, match.Pure, "crucible", 4, named(t, "volt-ripsaw", "pearl-nautilus")...)
		}},
		{"an arcade duel", "713efc3a56a99dc6", func(t *testing.T) uint64 {
			return play(t, match.Arcade, "saucer", 4, named(t, "cobalt-shrike", "basalt-redoubt:cw")...)
		}},
		{"a melee", "908d72aa33fa40b2", func(t *testing.T) uint64 {
			tops := named(t, "jade-mantis", "solar-kestrel:cw", "indigo-marlin", "amber-pangolin:cw", "ember-halcyon")
			return play(t, match.Arcade, "forum", 2, tops...)
		}},
		{"an imported layer", "e700536f07730997", func(t *testing.T) uint64 {
			return play(t, match.Pure, "ripple", 2, imported(t), named(t, "solar-kestrel")[0])
		}},
		{"every part, top and stadium", "762f6dd66cde3a9f", playCatalogue},
	}
}

func TestNamedMatchesEndInTheirPinnedStates(t *testing.T) {
	for _, p := range pins() {
		t.Run(p.name, func(t *testing.T) {
			check.Equal(t, "the hash", fmt.Sprintf("%016x", p.play(t)), p.hash)
		})
	}
}

// Package window holds `gyre --demo --seed 7` to the same match.
func TestTheDemoEndsInItsPinnedLine(t *testing.T) {
	outcome := playOut(t, session.NewDemo(partstest.Catalogue(t), 7))
	check.Equal(t, "the demo's line", outcome.String(), "score 4-2, steps 9017, hash fb35415c54c44692")
}

func TestTheSimulationIDFollowsTheHashes(t *testing.T) {
	var hashes []byte
	for _, p := range pins() {
		hashes = append(hashes, p.hash...)
	}
	digest := sha256.Sum256(hashes)
	check.Equal(t, "version.Simulation", version.Simulation, fmt.Sprintf("%x", digest[:6]))
}

// play runs a match to its target. The seats take the computer's levels and styles in turn, from the Champion down.
func play(t *testing.T, rules match.Rules, stadium string, target int, tops ...parts.Top) uint64 {
	t.Helper()
	const seed = 2026
	bowl, err := partstest.Catalogue(t).Stadium(stadium)
	check.OK(t, err)
	f := session.Fixture{Stadium: bowl, Rules: rules, Target: target, Seed: seed}
	for seat, top := range tops {
		character := ai.Character{Level: ai.Champion - ai.Level(seat%ai.Levels), Style: ai.Style(seat % ai.Styles)}
		f.Seats = append(f.Seats, session.Seat{Deck: session.Deck(top), Character: character})
	}
	return playOut(t, f).Hash
}

func playOut(t *testing.T, f session.Fixture) session.Outcome {
	t.Helper()
	s, err := session.New(f)
	check.OK(t, err)
	outcome, err := s.Play()
	check.OK(t, err)
	return outcome
}

// playCatalogue has each stock top meet a mix, so that every part and every stadium plays at least once.
func playCatalogue(t *testing.T) (hash uint64) {
	c := partstest.Catalogue(t)
	for i := range max(len(c.Tops), len(c.Stadiums), len(c.Parts[parts.Layer]), len(c.Parts[parts.Disc]), len(c.Parts[parts.Driver])) {
		var mix [parts.Kinds]*parts.Part
		for kind, list := range c.Parts {
			mix[kind] = list[i%len(list)]
		}
		stadium := c.Stadiums[i%len(c.Stadiums)]
		hash = match.Combine(hash, play(t, match.Pure, stadium.ID, 1, *c.Tops[i%len(c.Tops)], parts.Mix(mix)))
	}
	return hash
}

func named(t *testing.T, ids ...string) (tops []parts.Top) {
	t.Helper()
	for _, id := range ids {
		top, _, err := partstest.Catalogue(t).Top(id)
		check.OK(t, err)
		tops = append(tops, top)
	}
	return tops
}

// imported is a shared top whose layer is a player's model.
func imported(t *testing.T) parts.Top {
	t.Helper()
	data, err := os.ReadFile("../../internal/content/blueprint/testdata/top-1.gyretop")
	check.OK(t, err)
	plan, models, err := blueprint.Unpack(data)
	check.OK(t, err)
	builder := blueprint.Builder{Catalogue: partstest.Catalogue(t), Read: func(string) ([]byte, error) { return models[0], nil }}
	top, err := builder.Top(&plan, jobs.Silent)
	check.OK(t, err)
	return top
}
