package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/online/protocol"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
)

// contest is the host's record of a tournament.
type contest struct {
	id, date string
	entrants []entrant
	bracket  *bracket.Bracket
}

// entrant is a member as they entered. Their key finds them again if they leave and come back.
type entrant struct {
	key       protocol.Token
	name      string
	topNames  []string
	tops      [][]byte
	withdrawn bool // they have asked to drop out, which waits for the match in play to end
}

// fixture ties a match to its place in a tournament.
type fixture struct {
	contest *contest
	match   bracket.Match
	settled bool // the room has given it a result
}

// StartTournament begins one in the terms' format, among the members who are ready. They are seeded by their wins in
// the room, and play every match with the tops that they are ready with.
func (s *Server) StartTournament() error {
	if s.playing() || s.underWay() {
		return Sentence("Wait until what is being played has ended.")
	}
	members := slices.DeleteFunc(slices.Clone(s.members), func(m *member) bool { return m.status.Tops == nil })
	if len(members) < bracket.MinSize {
		return Sentence(fmt.Sprintf("A tournament takes at least %d. Each enters by picking their tops and pressing Enter me.", bracket.MinSize))
	}
	b, err := bracket.New(bracket.Record{Format: s.terms.Format, Size: len(members)})
	if err != nil {
		return Sentence("Choose a format first.")
	}
	slices.SortStableFunc(members, func(x, y *member) int { return y.wins - x.wins })
	s.contest = &contest{id: strings.ToLower(blueprint.NewID()), date: s.date(), bracket: b}
	for _, m := range members {
		s.contest.entrants = append(s.contest.entrants, entrant{key: m.Key, name: m.Name, topNames: m.status.Names, tops: m.status.Tops})
	}
	s.revise()
	return nil
}

// Amend lets the host type or correct a result, or drop or reinstate an entrant, between matches.
func (s *Server) Amend(amendment tournament.Amendment) error {
	if s.contest == nil || s.playing() {
		return Sentence("The bracket can be changed only between a tournament's matches.")
	}
	b, err := amendment(s.contest.bracket)
	if err != nil {
		return err
	}
	for _, seed := range s.contest.bracket.Dropped {
		if e := s.contest.entrants[seed]; !b.HasDropped(seed) && s.byKey(e.key) == nil {
			return Sentence(fmt.Sprintf("%s is not in the room.", e.name))
		}
	}
	if f := s.openFixture(); f != nil {
		f.settled = true // no late word from a player undoes the host's
	}
	s.setBracket(b)
	return nil
}

// setBracket unreadies everyone if the tournament has ended or come back to life, since being ready then means
// something else.
func (s *Server) setBracket(b *bracket.Bracket) {
	if b.Over() != s.contest.bracket.Over() {
		s.revise()
	}
	s.contest.bracket = b
	s.rosterDue = 0
}

func (s *Server) underWay() bool { return s.contest != nil && !s.contest.bracket.Over() }

// entryOf returns a member's entry in the tournament that is under way, or nil.
func (s *Server) entryOf(m *member) *entrant {
	if !s.underWay() {
		return nil
	}
	if seed := slices.IndexFunc(s.contest.entrants, func(e entrant) bool { return e.key == m.Key }); seed >= 0 {
		return &s.contest.entrants[seed]
	}
	return nil
}

// holdToEntry puts an entrant's registered tops in place of whatever they have offered.
func (s *Server) holdToEntry(m *member) {
	if !s.underWay() {
		return
	}
	ready := m.status.Registered || m.status.Tops != nil
	m.status.Tops = nil
	if e := s.entryOf(m); e != nil {
		m.status.Names = e.topNames
		m.status.Watching = false
		if ready {
			m.status.Tops = e.tops
		}
	}
}

func (s *Server) withdraw(m *member) {
	if e := s.entryOf(m); e != nil {
		e.withdrawn = true
	}
}

// dropAbsentees drops those who have withdrawn or left the room. It waits for a match to end, since a drop-out can
// pair a Swiss round again.
func (s *Server) dropAbsentees() {
	if !s.underWay() || s.playing() {
		return
	}
	for seed := range s.contest.entrants {
		e := &s.contest.entrants[seed]
		if e.withdrawn || s.byKey(e.key) == nil {
			e.withdrawn = false
			if b, err := s.contest.bracket.Drop(seed); err == nil { // it fails for someone who is out already
				s.setBracket(b)
			}
		}
	}
}

// due returns the tournament's first match whose players are both connected, and those two; or nothing.
func (s *Server) due() (*bracket.Match, []*member) {
	if s.contest == nil {
		return nil, nil
	}
	for _, m := range s.contest.bracket.Upcoming() {
		var players []*member
		for _, seed := range m.Entrants {
			if player := s.byKey(s.contest.entrants[seed].key); player != nil && player.link != nil {
				players = append(players, player)
			}
		}
		if len(players) == 2 {
			return m, players
		}
	}
	return nil, nil
}

// nextFixture returns the tournament's match that is about to start, if it is one, and names it in the message.
func (s *Server) nextFixture(start *protocol.Start) *fixture {
	m, _ := s.due()
	if m == nil {
		return nil
	}
	start.Tournament = s.contest.id
	start.Stage = s.contest.bracket.Stage(m)
	return &fixture{contest: s.contest, match: *m}
}

// ReplayName is what a tournament's results call the replay of a match.
func ReplayName(start *protocol.Start) string { return strconv.Itoa(start.Match) }

// openFixture returns the latest match's place in the tournament, unless it has none or has had its result.
func (s *Server) openFixture() *fixture {
	if l := s.match; l != nil && l.fixture != nil && l.fixture.contest == s.contest && !l.fixture.settled {
		return l.fixture
	}
	return nil
}

// decide gives the latest match its result in the tournament. One that the bracket refuses, such as a level score,
// leaves the match to be played again.
func (s *Server) decide(result bracket.Result) {
	f := s.openFixture()
	if f == nil {
		return
	}
	f.settled = true
	result.Match = f.match.ID
	result.Entrants = f.match.Entrants
	result.Replay = ReplayName(&s.match.start)
	b := s.contest.bracket
	for _, seed := range f.match.Entrants {
		if s.byKey(s.contest.entrants[seed].key) == nil { // they are dropped again, with this result standing
			b = b.Reinstate(seed)
		}
	}
	if b, err := b.With(result); err == nil {
		s.setBracket(b)
	}
}

// forfeit gives the latest match to the rival of a seat that has given it up.
func (s *Server) forfeit(seat int) {
	result := bracket.Result{Forfeit: true}
	result.Scores[1-seat] = s.match.start.Terms.Target
	s.decide(result)
}

// takeLastWord believes a player alone, if their rival left the room as the last round ended. They would have had
// a walkover otherwise, so they gain nothing by lying.
func (s *Server) takeLastWord() {
	if s.openFixture() == nil {
		return
	}
	for seat, result := range s.match.results {
		if result != nil && !slices.Contains(s.members, s.match.seats[1-seat]) {
			s.decide(bracket.Result{Scores: result.Scores})
		}
	}
}

func (s *Server) describeContest() *protocol.Tournament {
	c := s.contest
	if c == nil {
		return nil
	}
	t := &protocol.Tournament{ID: c.id, Date: c.date, Record: c.bracket.Record, Next: bracket.Nobody}
	if s.playing() && s.openFixture() != nil {
		t.Next = s.match.fixture.match.ID
	} else if m, _ := s.due(); m != nil {
		t.Next = m.ID
	}
	for _, e := range c.entrants {
		listed := protocol.Entrant{Name: e.name, Tops: e.topNames}
		if m := s.byKey(e.key); m != nil {
			listed.Member = m.id
		}
		t.Entrants = append(t.Entrants, listed)
	}
	return t
}
