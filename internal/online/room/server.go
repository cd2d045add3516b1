// Package room is a place where up to eight people meet, take turns to duel, and watch.
//
// The host runs a Server, which keeps the roster, puts each match's log in order and passes packets between the two
// players. Everyone, the host included, has a Client, which plays or follows each match as a Game. All are polled from
// one goroutine, and are told the time, so that tests can run them on a simulated network.
package room

import (
	"log/slog"
	"slices"
	"time"

	"gyre/internal/online/link"
	"gyre/internal/online/protocol"
)

const (
	// RejoinTime is how long a dropped member's place is kept.
	RejoinTime = 30 * time.Second
	// rosterInterval is how often the pings are sent round.
	rosterInterval = time.Second
)

// Server is the host's side of a room.
type Server struct {
	log  *slog.Logger
	date func() string // the date and time, as a replay shows them
	now  time.Duration

	arrivals []*arrival
	members  []*member // in the order of their turns
	banned   map[protocol.Token]bool
	lastID   int

	terms      protocol.Terms
	revision   int
	rosterDue  time.Duration
	match      *matchLog // the latest, or nil
	contest    *contest  // the latest tournament, or nil
	lastNotice Notice
}

// member is someone who has been let in.
type member struct {
	connection
	protocol.Hello
	id     int
	status protocol.Status
	wins   int
	awayAt time.Duration // when their link was lost, if it is nil
	saidAt time.Duration

	following bool // they are being sent the latest match's log
	cursor    int  // its next entry for them
}

// NewServer opens an empty room. The first to be admitted is its host.
func NewServer(terms protocol.Terms, date func() string, log *slog.Logger) *Server {
	return &Server{terms: terms, date: date, log: log, banned: map[protocol.Token]bool{}}
}

// SetTerms changes the rules for the next match, which unreadies everyone. It ends a tournament that is under way.
func (s *Server) SetTerms(terms protocol.Terms) {
	s.terms = terms
	s.contest = nil
	s.revise()
}

func (s *Server) revise() {
	s.revision++
	s.rosterDue = 0
	for _, m := range s.members {
		m.status.Tops = nil
	}
}

// Remove puts a member out, and keeps them out.
func (s *Server) Remove(id int) {
	if i := slices.IndexFunc(s.members, func(m *member) bool { return m.id == id }); i >= 0 && id != protocol.HostID {
		s.banned[s.members[i].Key] = true
		s.dismiss(s.members[i], protocol.Removed)
	}
}

// Close tells everyone that the room has closed.
func (s *Server) Close() {
	for _, a := range s.arrivals {
		a.close(protocol.Closed)
	}
	for _, m := range s.members {
		m.close(protocol.Closed)
	}
	s.arrivals = nil
	s.members = nil
}

// Update does all that is due, after some real time.
func (s *Server) Update(elapsed time.Duration) {
	s.now += elapsed
	s.greet(elapsed)
	for _, m := range slices.Clone(s.members) {
		s.serve(m, elapsed)
	}
	s.takeLastWord()
	s.dropAbsentees()
	s.startMatch()
	if s.now >= s.rosterDue {
		s.sendRoster()
	}
	for _, m := range s.members {
		s.sendLog(m)
	}
}

func (s *Server) serve(m *member, elapsed time.Duration) {
	if m.link == nil {
		if s.now-m.awayAt > RejoinTime {
			s.dismiss(m, protocol.Left)
		}
		return
	}
	ended := m.link.Err() != nil // asked first, so that no last message is missed
	m.refill(elapsed)
	s.forwardPackets(m)
	for {
		message, ok, fault := m.receive()
		if ok {
			fault = s.handle(m, message)
		}
		if fault != "" {
			s.dismiss(m, fault)
			return
		}
		if !ok {
			break
		}
	}
	if ended {
		s.markAway(m)
	}
}

// handle acts on a member's message. It returns the reason if they must go.
func (s *Server) handle(m *member, message protocol.Message) protocol.Reason {
	switch {
	case message.Status != nil:
		m.status = *message.Status
		s.holdToEntry(m)
		if m.status.Revision != s.revision || len(m.status.Tops) != s.terms.DeckSize() {
			m.status.Tops = nil
		}
		s.rosterDue = 0
	case message.Withdraw != nil:
		s.withdraw(m)
	case message.Say != nil:
		s.say(m, message.Say.Phrase)
	case message.Entry != nil:
		return s.takeEntry(m, *message.Entry)
	case message.Result != nil:
		s.takeResult(m, *message.Result)
	case message.Bye != nil:
		return protocol.Left
	default:
		return protocol.Malformed
	}
	return ""
}

// say passes a phrase on, unless its speaker has only just spoken.
func (s *Server) say(m *member, phrase int) {
	const pause = time.Second
	if m.saidAt > 0 && s.now-m.saidAt < pause {
		return
	}
	m.saidAt = s.now
	for _, listener := range s.members {
		listener.send(protocol.Message{Say: &protocol.Say{Member: m.id, Phrase: phrase}})
	}
}

func (s *Server) markAway(m *member) {
	s.log.Info("member away", "name", m.Name, "cause", m.link.Err())
	m.link.Close()
	m.link = nil
	m.awayAt = s.now
	m.status.Tops = nil
	s.rosterDue = 0
	s.note(m, protocol.Away)
}

func (s *Server) dismiss(m *member, reason protocol.Reason) {
	s.log.Info("member gone", "name", m.Name, "reason", reason)
	s.note(m, protocol.Quit)
	m.close(reason)
	s.members = slices.DeleteFunc(s.members, func(other *member) bool { return other == m })
	s.rosterDue = 0
	if reason == protocol.Malformed || reason == protocol.Flooded {
		s.lastNotice = Notice(m.Name + " was put out of the room, because " + faultOf(reason) + ".")
	}
}

// A Notice is a sentence for the player.
type Notice string

// TakeNotice returns what the host should be told, once; or "".
func (s *Server) TakeNotice() Notice {
	notice := s.lastNotice
	s.lastNotice = ""
	return notice
}

// up returns the members who are in the match, or else in a tournament's next, or else the first two who want a turn.
func (s *Server) up() (up []*member) {
	if s.playing() {
		return s.match.seats[:]
	}
	if s.terms.Format != "" {
		_, up = s.due()
		return up
	}
	for _, m := range s.members {
		if len(up) < 2 && !m.status.Watching && m.link != nil {
			up = append(up, m)
		}
	}
	return up
}

func (s *Server) sendRoster() {
	s.rosterDue = s.now + rosterInterval
	roster := protocol.Roster{Revision: s.revision, Terms: s.terms, Playing: s.playing(), Tournament: s.describeContest()}
	up := s.up()
	for _, m := range s.members {
		listed := protocol.Member{
			ID: m.id, Name: m.Name, Player: m.Player, Tops: m.status.Names, Wins: m.wins,
			Up: slices.Contains(up, m), Ready: m.status.Tops != nil, Watching: m.status.Watching, Away: m.link == nil,
		}
		if m.link != nil {
			listed.Ping = m.link.RTT().Round(time.Millisecond)
		}
		roster.Members = append(roster.Members, listed)
	}
	for _, m := range s.members {
		roster.You = m.id
		m.send(protocol.Message{Roster: &roster})
	}
}

// Admit takes a new link. Someone who came with no invite waits until the host has answered their Knock.
func (s *Server) Admit(l link.Link, invited bool) {
	const maxArrivals = 16
	a := &arrival{connection: newConnection(l), invited: invited, since: s.now}
	if len(s.arrivals) == maxArrivals {
		a.close(protocol.Full)
		return
	}
	s.arrivals = append(s.arrivals, a)
}
