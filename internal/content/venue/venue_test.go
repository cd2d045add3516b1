package venue

import (
	"encoding/json"
	"testing"

	"gyre/internal/testing/check"
)

func TestChoicesKeepTheirTextInFiles(t *testing.T) {
	const stored = `["auto","workbench","rooftop","foundry","hall"]`
	written, err := json.Marshal(Choices())
	check.OK(t, err)
	check.Equal(t, "the text", string(written), stored)
	var read []Choice
	check.OK(t, json.Unmarshal(written, &read))
	for i, choice := range Choices() {
		check.Equal(t, "a choice that is read back", read[i], choice)
	}
}

func TestAnUnknownVenueIsNamedAndChangesNothing(t *testing.T) {
	choice := Choose(Rooftop)
	check.Says(t, choice.UnmarshalText([]byte("cellar")), `"cellar"`, "workbench")
	check.Equal(t, "the choice", choice, Choose(Rooftop))
}

func TestOnlyTheAutomaticChoiceFollowsTheStadium(t *testing.T) {
	check.Equal(t, "the Well's own", Choice{}.For("well"), Foundry)
	check.Equal(t, "a player's own", Choice{}.For("3f9a"), Workbench)
	check.Equal(t, "the hall, chosen for the Well", Choose(Hall).For("well"), Hall)
}
