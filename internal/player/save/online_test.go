package save

import (
	"fmt"
	"testing"

	"gyre/internal/testing/check"
)

func TestHeadToHeadRecordsSurviveASaveAndAreBounded(t *testing.T) {
	p := Profile{Name: "Ada"}
	for i := range MaxOpponents + 1 {
		p.Online.Count(fmt.Sprint(i), "Stranger", true)
	}
	p.Online.Count("7", "Zoë", false)
	data, err := p.encode()
	check.OK(t, err)
	read, err := decode("profile.json", data)
	check.OK(t, err)
	check.Equal(t, "the version", read.Version, 2)
	check.Equal(t, "records", len(read.Online.Opponents), MaxOpponents)
	check.Equal(t, "the latest", read.Online.Opponents[0], Opponent{Player: "7", Name: "Zoë", Wins: 1, Losses: 1})
	check.Equal(t, "the oldest", read.Online.Against("0"), Opponent{Player: "0"})
}
