package room

import (
	"slices"
	"time"

	"gyre/internal/base/version"
	"gyre/internal/content/blueprint"
	"gyre/internal/online/protocol"
)

// How long an arrival may take to say hello, and the host to answer a knock.
const (
	helloTime = 10 * time.Second
	knockTime = time.Minute
)

// arrival is someone who is not yet a member.
type arrival struct {
	connection
	invited bool
	since   time.Duration
	hello   *protocol.Hello // once they have said it; they are then knocking
}

// Knock returns the name of the first person who is waiting to be let in, if anyone is.
func (s *Server) Knock() (name string, waiting bool) {
	if a := s.knocking(); a != nil {
		return a.hello.Name, true
	}
	return "", false
}

// Answer lets in the person whom Knock names, or turns them away for good.
func (s *Server) Answer(admit bool) {
	a := s.knocking()
	switch {
	case a == nil:
	case admit:
		s.seat(a)
	default:
		s.banned[a.hello.Key] = true
		a.close(protocol.Declined)
	}
}

func (s *Server) knocking() *arrival {
	for _, a := range s.arrivals {
		if a.hello != nil && a.link != nil {
			return a
		}
	}
	return nil
}

// greet deals with the arrivals. One whose link is nil has been seated or turned away.
func (s *Server) greet(elapsed time.Duration) {
	for _, a := range s.arrivals {
		if a.link == nil {
			continue
		}
		a.refill(elapsed)
		if reason := s.hear(a); reason != "" {
			s.log.Info("arrival turned away", "reason", reason)
			a.close(reason)
		}
	}
	s.arrivals = slices.DeleteFunc(s.arrivals, func(a *arrival) bool { return a.link == nil })
}

// hear reads an arrival's hello. It returns the reason if they cannot come in.
func (s *Server) hear(a *arrival) protocol.Reason {
	message, ok, fault := a.receive()
	waited := s.now - a.since
	switch {
	case fault != "":
		return fault
	case !ok && (a.link.Err() != nil || waited > knockTime || waited > helloTime && a.hello == nil):
		return protocol.Declined
	case !ok:
		return ""
	case message.Hello == nil || a.hello != nil:
		return protocol.Malformed
	case message.Hello.Simulation != version.Simulation:
		return protocol.OtherSimulation
	case s.banned[message.Hello.Key]:
		return protocol.Removed
	}
	a.hello = message.Hello
	if a.invited || s.byKey(a.hello.Key) != nil {
		s.seat(a)
	} else {
		a.send(protocol.Message{Asking: &struct{}{}})
	}
	return ""
}

func (s *Server) byKey(key protocol.Token) *member {
	for _, m := range s.members {
		if m.Key == key {
			return m
		}
	}
	return nil
}

// seat makes an arrival a member, or gives them their place back.
func (s *Server) seat(a *arrival) {
	m := s.byKey(a.hello.Key)
	switch {
	case m == nil && len(s.members) == protocol.MaxMembers:
		a.close(protocol.Full)
		return
	case m == nil:
		s.lastID++
		m = &member{id: s.lastID, Hello: *a.hello}
		m.Name = blueprint.FreeName(m.Name, func(name string) bool {
			return slices.ContainsFunc(s.members, func(other *member) bool { return other.Name == name })
		})
		s.members = append(s.members, m)
	case m.id == protocol.HostID: // a copy of the host's own profile
		a.close(protocol.Replaced)
		return
	case m.link != nil: // they noticed the drop before we did
		m.close(protocol.Replaced)
		s.note(m, protocol.Away)
	}
	s.log.Info("member here", "name", m.Name)
	m.connection = a.connection
	a.link = nil
	s.note(m, protocol.Back)
	s.sendRoster()
	m.following = false
	if s.playing() || s.match != nil && s.match.start.Match == a.hello.Following {
		s.sendStart(m)
	}
}
