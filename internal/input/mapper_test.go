package input

import (
	"strings"
	"testing"
	"time"

	"gyre/internal/testing/check"
)

const frameTime = time.Second / 60

// mapping is a player at a Mapper.
type mapping struct {
	*Mapper
	rest Joystick
}

// startMapping begins as a player does, with a button down.
func startMapping(rest Joystick) mapping {
	m := mapping{NewMapper(Device{Joystick: with(rest, "b1"), system: linux}), rest}
	m.Update(with(rest, "b1"), frameTime)
	m.Update(rest, frameTime)
	return m
}

// press presses and lets go of each element in turn. Those joined by & go down one after the other.
func (m mapping) press(answers string) {
	for _, answer := range strings.Fields(answers) {
		together := strings.Split(answer, "&")
		for i := range together {
			m.Update(with(m.rest, together[:i+1]...), frameTime)
		}
		m.Update(m.rest, frameTime)
	}
}

func (m mapping) made() string {
	return strings.TrimSuffix(strings.TrimPrefix(m.Mapping().String(), someGUID+",Stick,"), ",platform:Linux,")
}

func TestPadsOfEveryShapeCanBeMapped(t *testing.T) {
	const (
		hat   = "dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,"
		faces = "start:b9,a:b2,b:b1,x:b3,y:b0,"
	)
	for name, c := range map[string]struct {
		rest          Joystick
		presses, want string
	}{
		"only what a match needs": {joystick(someGUID, 2, 10, 1), "b2 b1 b3 b0 b9 -a1 +a0 b9", hat + faces + "leftx:a0,lefty:a1"},
		"triggers that are a button and an axis, and an upturned stick": {
			with(joystick(someGUID, 6, 12, 1), "-a3", "-a4"), "b2 b1 b3 b0 b9 +a1 +a0 b4 b5 b6&+a3 +a4 b8 -a5 +a2 b10 b11",
			hat + faces + "leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:a4,back:b8,leftstick:b10,rightstick:b11,leftx:a0,lefty:a1~,rightx:a2,righty:a5",
		},
		"two triggers on one axis, and a direction pad of buttons": {
			joystick(someGUID, 3, 14, 0), "b2 b1 b3 b0 b9 -a1 +a0 b10 b11 b12 b13 b2 b2 +a2 -a2 b9",
			"dpup:b10,dpdown:b11,dpleft:b12,dpright:b13," + faces + "lefttrigger:+a2,righttrigger:-a2,leftx:a0,lefty:a1",
		},
		"two buttons and a hat, with all else skipped": {
			joystick(someGUID, 0, 2, 1), "b0 b1 b0 b0 b0 h0.1 h0.4 h0.2 h0.8" + strings.Repeat(" b0", 9),
			"a:b0,b:b1,-leftx:h0.8,+leftx:h0.2,-lefty:h0.1,+lefty:h0.4",
		},
		"slips: a brushed stick, a button twice, a trigger for the stick and the same axis twice": {
			with(joystick(someGUID, 3, 10, 1), "-a2"), "+a0 b2 b2 b1 b3 b1 b0 b9 +a2 -a1 +a1 +a0 b9", hat + faces + "leftx:a0,lefty:a1",
		},
	} {
		m := startMapping(c.rest)
		m.press(c.presses)
		check.Equal(t, name+": the stage", m.Stage, Trying)
		check.Equal(t, name, m.made(), c.want)
	}
}

func TestAMappingIsKeptOnlyOnceItHasBeenTried(t *testing.T) {
	m := startMapping(joystick(someGUID, 2, 10, 1))
	m.press("b1 b2 b3 b0 b9 -a1 +a0 b9 b3 b2")
	check.Equal(t, "after the right face button", m.Request().Button, "Pad A")
	m.press("b2 b1 b3 b0 b9 -a1 +a0 b9")
	m.Update(with(m.rest, "b3", "-a0"), frameTime)
	check.Equal(t, "the trial", describe(m.Reading()), "X stick{-1 0}")
	m.press("b2")
	check.Equal(t, "the stage", m.Stage, Kept)
}

func TestThePadAloneCanLeaveAMapper(t *testing.T) {
	rest := joystick(someGUID, 2, 10, 1)
	for limit, reading := range map[time.Duration]Joystick{MapperHold: with(rest, "b4"), MapperIdle: rest} {
		m := startMapping(rest)
		var waited time.Duration
		for ; m.Stage == Asking && waited < time.Hour; waited += frameTime {
			m.Update(reading, frameTime)
		}
		check.Equal(t, "the stage", m.Stage, Abandoned)
		check.Near(t, "the wait", waited.Seconds(), limit.Seconds(), 0.1)
	}
}
