package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gyre/internal/base/version"
	"gyre/internal/online/protocol"
	"gyre/internal/testing/check"
)

func TestSomeoneWithNoInviteWaitsForTheHost(t *testing.T) {
	c := newClub(t, 1, duelTo(1))
	for name, admit := range map[string]bool{"Welcome": true, "Unwelcome": false} {
		m := c.start(c.config(name), c.connect(town, false))
		c.run(time.Second)
		check.Equal(t, "their state", m.State, Knocking)
		check.Equal(t, "members that they can see", len(m.Roster.Members), 0)
		knocker, _ := c.server.Knock()
		check.Equal(t, "who knocks", knocker, name)
		c.server.Answer(admit)
		c.run(time.Second)
		check.Equal(t, name+" is in", m.State == Present, admit)
	}
	check.Equal(t, "members", len(c.machines[0].Roster.Members), 2)
}

func TestARoomHoldsEightAndTheHostCanRemoveOne(t *testing.T) {
	c := newClub(t, 1, duelTo(1))
	for i := range protocol.MaxMembers - 1 {
		check.Equal(t, "the state", c.join(fmt.Sprint("Guest ", i), town).State, Present)
	}
	check.Equal(t, "the ninth", c.join("Ninth", town).Err, error(Refusal(protocol.Full)))

	removed := c.machines[1]
	c.server.Remove(removed.Roster.You)
	c.run(time.Second)
	check.Equal(t, "the removed guest", removed.Err, error(Refusal(protocol.Removed)))
	check.Equal(t, "when they come again", c.join(removed.Name, town).Err, error(Refusal(protocol.Removed)))
	check.Equal(t, "the ninth's second try", c.join("Ninth", town).State, Present)

	c.server.Close()
	c.run(time.Second)
	check.Equal(t, "a guest once the room closes", c.machines[2].Err, error(Refusal(protocol.Closed)))
}

func TestChangedTermsUnreadyEveryone(t *testing.T) {
	c := newClub(t, 1, duelTo(1))
	guest := c.join("Guest", town)
	c.ready(guest, 0) // it crosses with the change
	c.server.SetTerms(duelTo(5))
	c.run(time.Second)
	check.Equal(t, "the target", guest.Roster.Terms.Target, 5)
	check.Equal(t, "the guest is ready", guest.You().Ready, false)
}

func TestPhrasesReachEveryoneButNotTooFast(t *testing.T) {
	c := newClub(t, 1, duelTo(1))
	guest := c.join("Guest", town)
	guest.Say(3)
	guest.Say(4)
	c.run(time.Second)
	chat := c.machines[0].Chat
	check.Equal(t, "lines", len(chat), 1)
	check.Equal(t, "the line", fmt.Sprint(chat[0].Name, chat[0].Phrase), "Guest3")
}

func TestABadHelloIsAnsweredWithItsReason(t *testing.T) {
	hello := protocol.Hello{Simulation: "000000000000", Name: "Old", Player: token("a"), Key: token("b")}
	for text, want := range map[string]protocol.Reason{
		string(protocol.Encode(protocol.Message{Hello: &hello})): protocol.OtherSimulation,
		`{"version":2,"greeting":{}}`:                            protocol.OtherVersion,
		`{"version":1,"say":{"phrase":0}}`:                       protocol.Malformed,
		"GET / HTTP/1.1":                                         protocol.Malformed,
	} {
		c := newClub(t, 1, duelTo(1))
		end := c.connect(town, true)
		end.Send([]byte(text))
		c.run(time.Second)
		data, _ := end.Receive()
		answer, err := protocol.Decode(data)
		check.OK(t, err)
		check.Equal(t, "the answer to "+text, answer.Bye.Reason, want)
	}
}

func TestANameIsCleanedAndMadeDistinct(t *testing.T) {
	c := newClub(t, 1, duelTo(1))
	for i, name := range []string{"Host", "50%d\n##\x1b[2J"} {
		hello := protocol.Hello{Simulation: version.Simulation, Name: name, Player: token(name), Key: token(fmt.Sprint(i))}
		c.connect(town, true).Send(protocol.Encode(protocol.Message{Hello: &hello}))
		c.run(time.Second)
	}
	members := c.machines[0].Roster.Members
	check.Equal(t, "the names", [2]string{members[1].Name, members[2].Name}, [2]string{"Host 2", "50%d ## [2J"})
}

func TestAPeerWhoFloodsOrSendsNonsenseIsPutOutAndTheRoomGoesOn(t *testing.T) {
	say := protocol.Encode(protocol.Message{Say: &protocol.Say{}})
	tooBig := protocol.Encode(protocol.Message{Status: &protocol.Status{Tops: [][]byte{make([]byte, protocol.MaxDeckBytes+1)}}})
	for _, fault := range []struct {
		message []byte
		times   int
		reason  protocol.Reason
	}{{say, 5000, protocol.Flooded}, {[]byte("{"), 1, protocol.Malformed}, {tooBig, 1, protocol.Malformed}} {
		c := newClub(t, 1, duelTo(1))
		host, guest := c.duel(town)
		c.untilBattle(host)
		for range fault.times {
			guest.end.Send(fault.message)
		}
		c.run(3 * time.Second)
		check.Equal(t, "the guest's message", guest.Err, error(Refusal(fault.reason)))
		check.Equal(t, "the host is told why", strings.HasSuffix(string(c.server.TakeNotice()), faultOf(fault.reason)+"."), true)
		check.Equal(t, "the match's stage", host.Game.Stage, Abandoned)
		check.Equal(t, "the next guest's state", c.join("Next", town).State, Present)
	}
}

func TestAHostWhoSendsNonsenseIsLeft(t *testing.T) {
	for _, text := range []string{"{", `{"version":1,"hello":null}`, `{"version":1,"entry":{"match":1,"index":9999,"kind":"quit"}}`} {
		c := newClub(t, 1, duelTo(1))
		_, guest := c.duel(town)
		c.server.members[1].link.Send([]byte(text))
		c.run(time.Second)
		check.Equal(t, "the message after "+text, guest.Err, error(ErrHostMalformed))
	}
}

// FuzzLog gives a member a log of any entries, which is all that a rival or a host can do to a match.
func FuzzLog(f *testing.F) {
	f.Add([]byte{0, 1, 1, 9, 5, 0, 0, 0, 0, 0, 1, 3, 3, 1, 0, 0, 7, 1, 0, 0, 4, 0, 0, 2})
	f.Fuzz(func(t *testing.T, data []byte) {
		c := newClub(t, 1, duelTo(1))
		host, _ := c.duel(town)
		c.run(500 * time.Millisecond)
		kinds := []protocol.Kind{protocol.Ready, protocol.Commit, protocol.Reveal, protocol.Inputs, protocol.Handover, protocol.Void, protocol.Back, protocol.Away}
		for ; len(data) >= 4; data = data[4:] {
			e := protocol.Entry{Match: 1, Kind: kinds[data[0]%8], Leg: int(data[2] % 3), Value: uint64(data[3]), From: int(data[3]), Data: data[1:4]}
			if e.Kind == protocol.Commit || e.Kind == protocol.Reveal {
				e.Topic = [...]protocol.Topic{protocol.Seed, protocol.Order, protocol.Spin}[data[3]%3]
			}
			c.server.append(int(data[1]%2), e)
			c.run(40 * time.Millisecond)
		}
		check.Equal(t, "the host is still in their room", host.State, Present)
	})
}
