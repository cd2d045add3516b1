package parts_test

import (
	"slices"
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestEachLayerAndDriverNamesAMechanismOfItsKind(t *testing.T) {
	for kind, fitting := range map[parts.Kind][]parts.Signature{
		parts.Layer:  {parts.Claws, parts.Leech, parts.Hammer},
		parts.Disc:   {parts.NoSignature},
		parts.Driver: {parts.Sprint, parts.Anchor, parts.Glide},
	} {
		for _, part := range partstest.Catalogue(t).Parts[kind] {
			own := part.Copy()
			own.Signature = parts.NoSignature
			if !slices.Contains(fitting, part.Signature) || !slices.Contains(fitting, own.Mechanism()) {
				t.Errorf("the %v %s has %v, and a player's part of its shape %v", kind, part.ID, part.Signature, own.Mechanism())
			}
		}
	}
}

func TestTheStockTopsUseEverySignature(t *testing.T) {
	for _, signature := range parts.Signatures() {
		used := slices.ContainsFunc(partstest.Catalogue(t).Tops, func(top *parts.Top) bool { return top.Signature() == signature })
		check.Equal(t, signature.String(), used, true)
	}
}

func TestAnUnknownSignatureIsRefused(t *testing.T) {
	check.Says(t, new(parts.Signature).UnmarshalText([]byte("clause")), "clause", "claws")
}
