package room

import (
	"slices"

	"gyre/internal/online/protocol"
	"gyre/internal/player/bracket"
)

// maxLogBytes bounds a match's log. An hour of play makes about 8 MB.
const maxLogBytes = 32 << 20

// matchLog is the host's record of a match. The host does not read the entries; it only puts them in order.
type matchLog struct {
	start   protocol.Start
	seats   [2]*member
	entries [][]byte            // as messages
	bytes   [2]int              // of each seat's
	results [2]*protocol.Result // as each seat has reported
	over    bool

	fixture *fixture // nil outside a tournament
}

func (s *Server) playing() bool { return s.match != nil && !s.match.over }

// seatOf returns a member's seat in the match that is being played, or -1.
func (s *Server) seatOf(m *member) int {
	if !s.playing() {
		return -1
	}
	return slices.Index(s.match.seats[:], m)
}

// startMatch begins a match if the two who are up are ready.
func (s *Server) startMatch() {
	up := s.up()
	if s.playing() || len(up) < 2 || up[0].status.Tops == nil || up[1].status.Tops == nil {
		return
	}
	start := protocol.Start{Match: 1, Played: s.date(), Terms: s.terms}
	if s.match != nil {
		start.Match += s.match.start.Match
	}
	for seat, m := range up {
		start.Seats[seat] = protocol.Seat{Member: m.id, Name: m.Name, Player: m.Player, Tops: m.status.Tops}
	}
	fixture := s.nextFixture(&start)
	s.match = &matchLog{start: start, seats: [2]*member(up), fixture: fixture}
	s.revise()
	s.sendRoster()
	for _, m := range s.members {
		s.sendStart(m)
	}
}

func (s *Server) sendStart(m *member) {
	start := s.match.start
	start.Entries = len(s.match.entries)
	m.send(protocol.Message{Start: &start})
	m.following = true
	m.cursor = 0
}

// sendLog sends a member their next entries. It paces a late joiner's, so that their link is not swamped.
func (s *Server) sendLog(m *member) {
	const batch = 64
	if !m.following || m.link == nil {
		return
	}
	for end := min(m.cursor+batch, len(s.match.entries)); m.cursor < end; m.cursor++ {
		m.link.Send(s.match.entries[m.cursor])
	}
}

// takeEntry logs a player's entry. It returns the reason if they must go.
func (s *Server) takeEntry(m *member, e protocol.Entry) protocol.Reason {
	seat := s.seatOf(m)
	switch {
	case e.Kind == protocol.Away || e.Kind == protocol.Back:
		return protocol.Malformed
	case seat < 0 || e.Match != s.match.start.Match: // it crossed with the end of its match
	case s.match.bytes[seat] > maxLogBytes/2:
		return protocol.Flooded
	default:
		s.append(seat, e)
	}
	return ""
}

// note logs what has become of a member, if they are playing.
func (s *Server) note(m *member, kind protocol.Kind) {
	if seat := s.seatOf(m); seat >= 0 {
		s.append(seat, protocol.Entry{Match: s.match.start.Match, Kind: kind})
	}
}

func (s *Server) append(seat int, e protocol.Entry) {
	l := s.match
	e.Seat = seat
	e.Index = len(l.entries)
	message := protocol.Encode(protocol.Message{Entry: &e})
	l.entries = append(l.entries, message)
	l.bytes[seat] += len(message)
	if e.Kind != protocol.Quit {
		return
	}
	s.endMatch(l.seats[seat])
	if e.Value == protocol.GaveUp {
		s.forfeit(seat)
	}
}

// takeResult ends the match once both players have said who won. It counts only if they agree.
func (s *Server) takeResult(m *member, result protocol.Result) {
	l := s.match
	if l == nil || result.Match != l.start.Match || !slices.Contains(l.seats[:], m) {
		return
	}
	seat := slices.Index(l.seats[:], m)
	l.results[seat] = &result
	switch other := l.results[1-seat]; {
	case l.over || other == nil:
	case *other == result:
		l.seats[result.Winner].wins++
		s.endMatch(l.seats[1-result.Winner])
		s.decide(bracket.Result{Scores: result.Scores})
	default:
		s.endMatch(nil)
	}
}

// endMatch sends the loser, if there is one, to the back of the queue when the winner stays on.
func (s *Server) endMatch(loser *member) {
	s.match.over = true
	s.rosterDue = 0
	if place := slices.Index(s.members, loser); place >= 0 && s.terms.WinnerStays && s.terms.Format == "" {
		s.members = append(slices.Delete(s.members, place, place+1), loser)
	}
}

// forwardPackets passes a player's packets to their rival, and drops anyone else's.
func (s *Server) forwardPackets(m *member) {
	seat := s.seatOf(m)
	for {
		packet, ok := m.link.ReceiveDatagram()
		if !ok {
			return
		}
		if seat < 0 || m.packets < 1 {
			continue
		}
		m.packets--
		if rival := s.match.seats[1-seat]; rival.link != nil {
			rival.link.SendDatagram(packet)
		}
	}
}
