package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

const someGUID = "03000000aabb0000ccdd000010010000"

func joystick(id string, axes, buttons, hats int) Joystick {
	return Joystick{GUID: id, Name: "Stick", Axes: make([]float64, axes), Buttons: make([]bool, buttons), Hats: make([]uint8, hats)}
}

// with returns a copy of a joystick in which each of the elements is pressed as far as it goes.
func with(j Joystick, elements ...string) Joystick {
	j.Axes = slices.Clone(j.Axes)
	j.Buttons = slices.Clone(j.Buttons)
	j.Hats = slices.Clone(j.Hats)
	for _, text := range elements {
		switch e, _ := parseElement(text); e.kind {
		case 'a':
			j.Axes[e.index] = float64(e.half)
		case 'b':
			j.Buttons[e.index] = true
		default:
			j.Hats[e.index] |= e.mask
		}
	}
	return j
}

// describe lists what a reading holds.
func describe(r PadReading) string {
	var parts []string
	for i, down := range r.Down {
		if down {
			parts = append(parts, Xbox.Name(PadButtons()[i]))
		}
	}
	for i, stick := range [...]Point{r.Stick, r.Look} {
		if stick != (Point{}) {
			parts = append(parts, fmt.Sprint([...]string{"stick", "look"}[i], stick))
		}
	}
	return strings.Join(parts, " ")
}

func database(t *testing.T, goos string, lines ...string) *PadDatabase {
	t.Helper()
	d := NewPadDatabase(goos)
	check.OK(t, d.Add(strings.Join(lines, "\n")))
	return d
}

func (s *State) plug(known *PadDatabase, joysticks ...Joystick) {
	s.SetJoysticks(known, joysticks)
	s.NextFrame()
}

func TestAMappingReadsEveryKindOfElement(t *testing.T) {
	const line = someGUID + ",Odd,dpup:h0.1,dpleft:-a3,a:b2,lefttrigger:a2,righttrigger:a4~,leftx:a0,lefty:a1~,-rightx:b0,+rightx:b1,platform:Linux,"
	m, err := parseMapping(line)
	check.OK(t, err)
	check.Equal(t, "the line, written again", m.String(), line)
	rest := with(joystick(someGUID, 5, 3, 1), "-a2", "+a4")
	for element, want := range map[string]string{
		"h0.4": "", "h0.3": "Up", "-a3": "Left", "+a3": "", "b2": "A", "+a2": "LT", "a2": "", "-a4": "RT",
		"+a0": "stick{1 0}", "+a1": "stick{0 -1}", "b0": "look{-1 0}", "b1": "look{1 0}",
	} {
		pressed := with(rest, element)
		check.Equal(t, element, describe(m.read(&pressed)), want)
	}
}

func TestABadLineIsNamedAndCostsNoOther(t *testing.T) {
	const sound = someGUID + ",My pad,a:b0,dpup:h0.1,leftx:a0,lefty:a1~,lefttrigger:+a2,guide:,x:,misc1:b15,crc:1f,platform:Windows,"
	d := database(t, "windows", "# mine\r\n\r\nxinput,XInput Controller,a:b0,\r  "+strings.TrimSuffix(sound, ",")+" ", someGUID+",Other,a:b0,platform:Linux")
	check.Equal(t, "lines for this system", len(d.mappings), 1)
	for _, bad := range []string{
		"abc", someGUID, someGUID + ",name", someGUID[1:] + ",short,a:b0", someGUID + "," + strings.Repeat("n", 128) + ",a:b0", someGUID + ",cut,dpup:h0",
		someGUID + ",odd,a:q7", someGUID + ",idle,guide:b1", someGUID + ",far,a:b256", someGUID + ",n\x00l,a:b0", sound + strings.Repeat("a:b0,", 200),
	} {
		d := NewPadDatabase("windows")
		check.Says(t, d.Add(sound+"\n"+bad), "line 2")
		check.Equal(t, "lines kept", len(d.mappings), 1)
	}
}

func FuzzMapping(f *testing.F) {
	f.Add(someGUID + ",Pad,a:b0,dpup:h0.1,lefty:a1~,lefttrigger:+a2,+rightx:b9,platform:Linux,")
	f.Fuzz(func(t *testing.T, line string) {
		own, err := OwnMappingsFrom([]string{line})
		if err != nil {
			return
		}
		again, err := OwnMappingsFrom(own.Lines())
		check.OK(t, err)
		check.Equal(t, "the mapping, saved and read", again, own)
		j := joystick(someGUID, 2, 2, 1)
		own.list()[0].read(&j)
	})
}

func TestGUIDsFromBeforeSDL205StillMatch(t *testing.T) {
	for goos, old := range map[string]string{"windows": "aabbccdd000000000000504944564944", "darwin": "aabb000000000000ccdd000000000000"} {
		j := joystick("03000000aabb0000ccdd000000000000", 2, 4, 0)
		_, how := database(t, goos, old+",Old,a:b0").find(&j, OwnMappings{})
		check.Equal(t, goos, how, Listed)
	}
}

func TestAnUnlistedPadUsesItsNearestKin(t *testing.T) {
	d := database(t, "linux",
		"03000000aabb0000ccdd000001010000,Old wired,a:b0", "03000000aabb0000ccdd000001050000,New wired,a:b0",
		"05000000aabb0000ccdd000001010000,Wireless,a:b0", "03000000aabb0000ccdd000001090000,Large,a:b30",
		"030000004c050000e60c000011010000,Generic driver,a:b1", "050000004c050000e60c000000810000,Sony's driver,a:b0",
		"0500000047616d657061642031000000,Named,a:b0",
	)
	for id, want := range map[string]string{
		"03000000aabb0000ccdd000002010000": "Old wired",
		"03000000aabb0000ccdd000002090000": "New wired", // the nearer one has buttons that it lacks
		"06000000aabb0000ccdd000009050000": "New wired",
		"05000000aabb0000ccdd000009050000": "Wireless",
		"03000000aabb0000ccde000001010000": "",
		"030000004c050000f20d000011810000": "Sony's driver",
		"050000004c050000f20d000000010000": "Generic driver",
		"0500000047616d657061642032000000": "",
	} {
		j := joystick(id, 2, 12, 0)
		m, how := d.find(&j, OwnMappings{})
		check.Equal(t, id, m.name, want)
		check.Equal(t, id+" is related", how == Related, want != "")
	}
}

func TestAnyMakersXboxPadWorksOnLinux(t *testing.T) {
	flightStick := joystick(someGUID, 6, 11, 1)
	pad := with(flightStick, "-a2", "-a5", "b7")
	m, _ := NewPadDatabase("linux").find(&pad, OwnMappings{})
	check.Equal(t, "its eighth button", describe(m.read(&pad)), "Start")
	check.Equal(t, "its family", familyOf(&pad, &m), Xbox)
	_, how := NewPadDatabase("linux").find(&flightStick, OwnMappings{})
	check.Equal(t, "a stick of the same shape with no triggers", how, Unknown)
	_, how = NewPadDatabase("windows").find(&pad, OwnMappings{})
	check.Equal(t, "on another system", how, Unknown)
}

func TestAPadsOtherDevicesAreNeitherPadsNorOffered(t *testing.T) {
	d := database(t, "linux", someGUID+",Pad,a:b0,start:b9")
	sensors := joystick(someGUID, 6, 0, 0)
	touchpad := joystick(someGUID, 6, 4, 0)
	touchpad.Port = 1
	touchpad.Name = "Wireless Controller Touchpad"
	var s State
	s.plug(d, sensors, touchpad)
	check.Equal(t, "the places", s.seating(), "- - - -")
	check.Equal(t, "devices", len(s.Devices()), 0)
}

func TestAnOwnMappingTakesOverAtOnceAndAWithheldPadDoesNothing(t *testing.T) {
	d := database(t, "linux", someGUID+",Pad,a:b0,b:b1")
	rest := joystick(someGUID, 2, 4, 0)
	var s State
	confirms := func(button string) bool {
		s.plug(d, rest)
		s.plug(d, with(rest, button))
		return s.Pressed(Anyone, Confirm)
	}
	check.Equal(t, "as listed", confirms("b0"), true)
	s.Withhold(0)
	check.Equal(t, "withheld", confirms("b0"), false)
	check.Equal(t, "the device's press", s.Devices()[0].Pressed, true)

	own, err := OwnMappingsFrom([]string{someGUID + ",Mine,a:b2,b:b0", someGUID + ",Another system's,a:b3,platform:Windows"})
	check.OK(t, err)
	s.UseOwnMappings(own)
	s.Heed()
	s.plug(d, with(rest, "b0"))
	check.Equal(t, "a button that was down all along", s.Caught, "")
	check.Equal(t, "the old and the new button", [...]bool{confirms("b0"), confirms("b2")}, [...]bool{false, true})
}

func TestOwnMappingsReplaceTheirModelAndAreBounded(t *testing.T) {
	var lines []string
	for i := range MaxOwnMappings + 1 {
		lines = append(lines, fmt.Sprintf("%032x,Pad %d,a:b0,", i, i))
	}
	own, err := OwnMappingsFrom(lines)
	check.Says(t, err, "33 mappings")
	check.Equal(t, "those kept", fmt.Sprint(own.Lines()), fmt.Sprint(lines[1:]))
	again, _ := parseMapping(fmt.Sprintf("%032x,Again,a:b1", 5))
	check.Equal(t, "the oldest, after one is replaced", own.With(again).Lines()[0], lines[1])
	oldest, _ := parseMapping(lines[0])
	check.Equal(t, "and after one is added", own.With(oldest).Lines()[0], lines[2])
}

func TestEachPlayerIsPromptedAsTheirOwnPadIsMarked(t *testing.T) {
	var pads []Joystick
	d := NewPadDatabase("linux")
	for port, model := range [...]struct{ vendor, name string }{{"5e04", "Pad"}, {"aabb", "Arcade stick for PS4"}, {"7e05", "Pro Controller"}, {"ccdd", "USB Gamepad"}} {
		j := joystick("03000000"+model.vendor+"00000100000001000000", 2, 4, 0)
		j.Port = port
		j.Name = model.name
		pads = append(pads, j)
		check.OK(t, d.Add(j.GUID+",Pad,a:b0"))
	}
	var s State
	s.plug(d, pads...)
	for pad, want := range [...]string{"A, B, Start, RT", "Cross, Circle, Options, R2", "B, A, Plus, ZR", "the bottom button, the right button, Start, R2"} {
		var names []string
		for _, action := range [...]Action{Confirm, Brace, Back, FlyForward} {
			names = append(names, s.Keymap.Spoken(Pad+Source(pad), action))
		}
		check.Equal(t, pads[pad].Name, strings.Join(names, ", "), want)
	}
	pads[1] = with(pads[1], "b0")
	s.plug(d, pads...)
	check.Equal(t, "a binding, as the pad that was last used has it", s.Keymap.Name("Pad Y"), Triangle)
}
