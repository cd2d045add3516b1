package main

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
)

// signatures fits each pair of signatures to two copies of every stock top, so that nothing else differs.
func (r *report) signatures() {
	all := parts.Signatures()
	var bouts batch.Bouts
	for i, first := range all {
		for _, second := range all[:i] {
			for _, b := range r.allMirrors(r.rounds(10)) {
				b.Tops = [2]parts.Top{fitted(b.Tops[0], first), fitted(b.Tops[1], second)}
				bouts = append(bouts, b)
			}
		}
	}
	r.play("Each signature against the others, between Champions", seated(bouts, ai.Champion.Maker(), ai.Champion.Maker()))
	for _, signature := range all {
		has := func(t *parts.Top) bool { return t.Signature() == signature }
		r.share(signature.String()+" wins", against(bouts, has, anyTop), 42, 58)
		r.note("  %.0f%% in the same spin, %.0f%% in opposite spin",
			against(in(bouts, sameSpin), has, anyTop).percent(), against(in(bouts, oppositeSpin), has, anyTop).percent())
	}
}

// fitted is a top with another signature. The rules do not ask which part carries a mechanism.
func fitted(top parts.Top, signature parts.Signature) parts.Top {
	layer := *top.Parts[parts.Layer]
	design := *layer.Design
	design.Signature = signature
	layer.Design = &design
	top.Parts[parts.Layer] = &layer
	top.DriverSignature = false
	return top
}
