package lan

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"gyre/internal/online/invite"
	"gyre/internal/online/packet"
)

const (
	maxGames           = 32
	maxGamesPerAddress = LastPort - FirstPort + 1 // so that one computer cannot fill the list
	// forgetAfter lets a game miss two queries, since Wi-Fi often drops broadcasts.
	forgetAfter = 3*queryEvery + queryEvery/2
)

// A Game is a room on the same network. Its invite only knocks: the host is asked before anyone gets in with it.
type Game struct {
	Name   string // one line of at most packet.MaxName bytes
	Invite invite.Invite
}

// CleanName returns a room's name as one line of visible text that fits in an answer.
func CleanName(name string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError || !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, name)
	line := strings.Join(strings.Fields(visible), " ")
	line = strings.ToValidUTF8(line[:min(len(line), packet.MaxName)], "")
	return cmp.Or(strings.TrimSpace(line), "A game")
}

// A sighting is the latest answer from one address.
type sighting struct {
	from   netip.AddrPort
	secret invite.Secret
	name   string
	at     time.Time
}

// A list is the recent sightings, in the order in which they were first made.
type list []sighting

func (l *list) forget(now time.Time) {
	*l = slices.DeleteFunc(*l, func(s sighting) bool { return now.Sub(s.at) > forgetAfter })
}

func (l *list) add(now time.Time, from netip.AddrPort, answer packet.Packet) {
	l.forget(now)
	seen := sighting{from, invite.Secret(answer.Secret), CleanName(answer.Name), now}
	atAddress := 0
	for i, old := range *l {
		if old.from == from {
			(*l)[i] = seen
			return
		}
		if old.from.Addr() == from.Addr() {
			atAddress++
		}
	}
	if len(*l) < maxGames && atAddress < maxGamesPerAddress {
		*l = append(*l, seen)
	}
}

// games merges the sightings of a host that is on several of this computer's networks.
func (l *list) games(now time.Time) (games []Game) {
	l.forget(now)
	for _, seen := range *l {
		index := slices.IndexFunc(games, func(g Game) bool { return g.Invite.Secret == seen.secret })
		if index < 0 {
			index = len(games)
			games = append(games, Game{seen.name, invite.Invite{Secret: seen.secret}})
		}
		games[index].Invite.Add(invite.At(seen.from))
	}
	return games
}
