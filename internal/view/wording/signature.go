package wording

import "gyre/internal/content/parts"

// SignatureText describes a signature, for the chooser and the move list.
type SignatureText struct{ Name, Does, GoodAgainst, Answer string }

// Signature returns a signature's description.
func Signature(s parts.Signature) SignatureText {
	return [...]SignatureText{
		parts.NoSignature: {Name: "None"},
		parts.Claws:       {"Claws", "Blades swing out: more reach and bite, and a dash drains fourfold", "A worn lock", "Keep away, or brace"},
		parts.Sprint:      {"Sprint", "A rubber tip drops: it steers hard and dashes again and again", "A top near a pocket", "Sidestep; it burns spin"},
		parts.Anchor:      {"Anchor", "A wide ring drops and grips: it blocks every dash", "Dashes", "Wait; it burns spin"},
		parts.Glide:       {"Glide", "The tip's bearing frees: it keeps its spin, even when dashed", "A close race in spin", "One hit sends it far"},
		parts.Leech:       {"Leech", "Rubber pads come out: they steal spin, or in the same spin sharpen its dash", "A faster top of opposite spin", "Break contact"},
		parts.Hammer:      {"Hammer", "A weight slides off-centre: its dash breaks a brace and drains triple", "A light top, or one that blocks", "Outlast the wobble"},
	}[s]
}
