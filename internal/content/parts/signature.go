package parts

import (
	"slices"

	"gyre/internal/base/datafile"
)

// Signature is a mechanism that changes a top's body for a few seconds under arcade rules.
// Package match says what each one does. Replays store the numbers, so new ones go at the end.
type Signature uint8

// The signatures.
const (
	NoSignature Signature = iota
	Claws                 // a layer's blades swing out
	Sprint                // a driver's flat rubber tip drops
	Anchor                // a driver's wide ring drops
	Glide                 // a driver's bearing frees
	Leech                 // a layer's rubber pads come out
	Hammer                // a layer's weight slides off-centre
)

// Signatures returns all but NoSignature.
func Signatures() []Signature { return []Signature{Claws, Sprint, Anchor, Glide, Leech, Hammer} }

func signatureIDs() []string {
	return []string{"none", "claws", "sprint", "anchor", "glide", "leech", "hammer"}
}

func (s Signature) String() string { return signatureIDs()[s] }

// MarshalText writes the signature's id.
func (s Signature) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a signature's id.
func (s *Signature) UnmarshalText(text []byte) error {
	*s = Signature(max(0, slices.Index(signatureIDs(), string(text))))
	return datafile.Among("signature", string(text), signatureIDs())
}

// Mechanism returns the signature that a layer or a driver offers. A player's own part names
// none, so a layer has Claws, and a driver has what its tip lacks: Glide if that is flat, and Sprint if not.
func (p *Part) Mechanism() Signature {
	switch {
	case p.Kind == Disc:
		return NoSignature
	case p.Signature != NoSignature:
		return p.Signature
	case p.Kind == Layer:
		return Claws
	case 2*p.Tip.Depth < p.Tip.Radius, p.ball: // a ball that rolls over has nowhere to drop a tip from
		return Glide
	}
	return Sprint
}

// Signature returns the mechanism that the top has been built to use.
func (t *Top) Signature() Signature {
	if t.DriverSignature {
		return t.Parts[Driver].Mechanism()
	}
	return t.Parts[Layer].Mechanism()
}
