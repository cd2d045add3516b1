package frames

import (
	"flag"
	"fmt"
	"hash"
	"hash/fnv"
	"image"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/input"
	"gyre/internal/online/invite"
	"gyre/internal/player/save"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

var (
	monkeyEvents = flag.Int("monkey.events", 2000, "how many random events the monkey sends")
	monkeyTrace  = flag.Bool("monkey.trace", false, "print what is on show after each event")
	monkeySeed   = flag.Uint64("monkey.seed", 1, "the seed of those events")
)

// thorough is the number of events from which the monkey must have met every screen.
const thorough = 100_000

// monkey sends random events. The game runs in lockstep, so the monkey's dice also decide when each job is done: it
// catches screens in the middle of their work, and a seed still repeats its run.
type monkey struct {
	*driver.Driver
	*rand.Rand
	files   []string // to drop
	pads    []input.PadReading
	playing bool // it keeps to the controls of a match for a while, or it would never finish one
	sent    int
	visits  map[engine.StateID]int
	trace   hash.Hash64 // of what was on show after each event
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

// press taps a control, or at times only lets it down or up.
func (m *monkey) press(control input.Control) {
	if m.IntN(8) == 0 {
		m.Set(control, m.IntN(2) == 0)
		return
	}
	m.Send(func(in *input.State) { in.Strike(input.Stroke{Key: control}) })
	m.Tap(control)
}

func (m *monkey) anywhere() input.Point {
	return input.Point{X: (1.1*m.Float64() - 0.05) * float64(m.Last.Width), Y: (1.1*m.Float64() - 0.05) * float64(m.Last.Height)}
}

func (m *monkey) clickWidget() {
	at := m.anywhere()
	if spots := m.UI.Spots(); len(spots) > 0 {
		spot := oneOf(m, spots...)
		if !strings.HasPrefix(spot.Label, "Quit") || m.IntN(8) == 0 { // each start takes a while
			at = spot.At(m.Float64())
		}
	}
	m.Point(at)
	m.press(input.LeftClick)
}

func (m *monkey) workPad() {
	if len(m.pads) == 0 {
		m.replug()
		return
	}
	pad := &m.pads[m.IntN(len(m.pads))]
	lean := func() float64 { return oneOf(m, 0, 0, 1, -1, 0.2, 2*m.Float64()-1, math.NaN()) }
	if m.IntN(4) == 0 {
		pad.Stick, pad.Look = input.Point{X: lean(), Y: lean()}, input.Point{X: lean(), Y: lean()}
	} else {
		pad.Stick = input.Point{}
		pad.Down[oneOf(m, m.IntN(4), 5, m.IntN(len(pad.Down)))] = true
		plugIn(m.Driver, slices.Clone(m.pads)...)
		clear(pad.Down[:])
	}
	plugIn(m.Driver, slices.Clone(m.pads)...)
}

// workJoystick gives the monkey a joystick with no mapping, which leads it through the mapping screen. The real
// window would report its other pads too, but to the game they are unplugged meanwhile.
func (m *monkey) workJoystick() {
	pad := driver.UnknownPad()
	m.Plug(pad)
	for range 1 + m.IntN(24) {
		if m.IntN(4) == 0 {
			m.PushAxis(pad, m.IntN(len(pad.Axes)), oneOf(m, 1, -1, 0.3))
		} else {
			m.PressButtons(pad, m.IntN(6))
		}
	}
	if m.IntN(2) == 0 {
		m.Plug()
	}
}

func (m *monkey) replug() {
	port := m.IntN(6)
	if i := slices.IndexFunc(m.pads, func(p input.PadReading) bool { return p.Port == port }); i >= 0 {
		m.pads = slices.Delete(m.pads, i, i+1)
	} else {
		m.pads = append(m.pads, input.PadReading{Port: port, Model: oneOf(m, "a", "b", "c"), Name: zoe})
	}
	plugIn(m.Driver, slices.Clone(m.pads)...)
}

func (m *monkey) resize() {
	m.Size = oneOf(m, &image.Point{}, &image.Point{1, 1}, &image.Point{320, 1400}, &image.Point{2560, 240})
	if m.IntN(5) > 0 {
		m.Size = &image.Point{320 + m.IntN(1600), 240 + m.IntN(900)}
	}
	m.Frame()
	if m.IntN(20) == 0 && m.Size.X > 0 {
		m.Picture()
	}
	if m.Size.X <= 1 {
		m.Size = nil
	}
}

func (m *monkey) typeText() {
	text := oneOf(m, zoe, "%s%n", "##", "", " ", "1e999", "-0", "NaN", "12,5", "#FF00", "\u202e漢\x00", strings.Repeat("w", 60))
	m.Send(func(in *input.State) {
		for _, letter := range text {
			in.Strike(input.Stroke{Letter: letter})
		}
		in.Strike(input.Stroke{Key: "Enter"})
	})
	m.Frame()
}

// act sends one event.
func (m *monkey) act() {
	if m.IntN(120) == 0 {
		m.playing = m.IntN(4) == 0
	}
	roll := m.IntN(100)
	if m.playing {
		roll = m.IntN(22)
	}
	switch {
	case roll < 10:
		m.press(oneOf[input.Control](m, "Enter", "Space"))
	case roll < 22:
		m.press(oneOf[input.Control](m, "Up", "Down", "Left", "Right", "W", "A", "S", "D", "E", "/"))
	case roll < 27:
		m.press(oneOf(m, slices.DeleteFunc(input.Keys(), func(c input.Control) bool { return c == "F12" && m.IntN(10) > 0 })...))
	case roll < 31:
		m.press(oneOf[input.Control](m, "Esc", "Esc", "Esc", "C", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V"))
	case roll < 68:
		m.clickWidget()
	case roll < 73:
		m.Point(m.anywhere())
		m.press(oneOf(m, input.LeftClick, input.RightClick, input.MiddleClick))
	case roll < 75:
		m.Send(func(in *input.State) { in.Scroll(10*m.Float64() - 5) })
		m.Frame()
	case roll == 75 && m.IntN(3) == 0:
		m.workJoystick()
	case roll < 91:
		m.workPad()
	case roll < 92:
		m.replug()
	case roll < 95:
		m.resize()
	case roll < 99:
		m.typeText()
	case m.IntN(3) == 0:
		m.Send(func(in *input.State) { in.Drop(oneOf(m, m.files...)) })
	default:
		m.Send(func(in *input.State) { in.SetFocus(false) })
		m.Frame()
		m.Send(func(in *input.State) { in.SetFocus(true) })
	}
	m.sent++
	if m.Engine.Running() {
		m.visits[m.Engine.Current()]++
		m.observe()
		m.forgetUnrepeatable()
	}
	for range oneOf(m, 0, 0, 1, 4, 16) {
		m.Probe.Pool.Step()
	}
}

// observe adds the screen, its widgets and the places of the tops to the trace.
func (m *monkey) observe() {
	seen := fmt.Appendln(nil, m.sent, m.Engine.Current(), m.UI.Spots(), m.Now().Clock)
	for _, top := range m.Now().Tops {
		seen = fmt.Append(seen, top.Pose)
	}
	m.trace.Write(seen)
	if *monkeyTrace {
		fmt.Printf("%s\n", seen)
	}
}

// forgetUnrepeatable takes off the clipboard the two things that the system chooses: a port, and a temporary folder.
func (m *monkey) forgetUnrepeatable() {
	text := m.UI.Clipboard.GetClipboard()
	if _, err := invite.Parse(text); err == nil || strings.Contains(text, os.TempDir()) {
		m.UI.Clipboard.SetClipboard(zoe)
	}
}

// escape holds that wherever the monkey has got to, one device leads back to Home.
func (m *monkey) escape(source input.Source) {
	h := hand{m.Driver, source}
	m.Size, m.pads = nil, nil
	m.Send(func(in *input.State) { in.Interrupt(input.Anyone) })
	plugIn(m.Driver)
	plugIn(m.Driver, restingPad())
	for range 40 {
		h.stopTyping()
		if h.Err != nil || !m.Engine.Running() || h.On(engine.Home)() {
			return
		}
		ways := []string{
			"Home", "End the lesson", "Back", "Show the HUD", "Done", "Cancel", "Go on", "Keep mine", "Keep it", "Undo", "Close it", "Leave",
			"Close", "Leave for now", "Keep for later", "League", "Gauntlet", "The bracket", "The room", "Pause",
		}
		way := slices.IndexFunc(ways, func(label string) bool { _, found := h.UI.Find(label); return found })
		if way < 0 {
			break
		}
		if h.On(engine.Rebind)() && source != input.Mouse {
			h.tap(input.Back)
		} else {
			h.pick(ways[way])
		}
	}
	h.fail("there is no way out for source %s", fmt.Sprint(source))
}

// checkSaves opens everything that the game has written.
func checkSaves(t *testing.T, folder string) {
	t.Helper()
	store := save.NewStore(folder)
	_, _, err := store.OpenSettings()
	check.OK(t, err)
	for _, profile := range store.List() {
		check.OK(t, profile.Err)
		file, err := store.Open(profile.ID)
		check.OK(t, err)
		check.Equal(t, "notices", strings.Join(file.Notices(), " "), "")
		for _, top := range file.Tops {
			for _, name := range top.Files() {
				_, err := file.Read(name)
				check.OK(t, err)
			}
		}
		for _, r := range file.Replays() {
			_, err := replay.Open(r.Path, jobs.Silent)
			check.OK(t, err)
		}
	}
	check.OK(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (strings.HasPrefix(entry.Name(), "damaged") || filepath.Ext(path) == ".tmp") {
			t.Errorf("%s was left", path)
		}
		return err
	}))
}

// letLoose runs a monkey on a new data folder, and starts the game again whenever it quits.
func letLoose(t *testing.T, seed uint64, events int) *monkey {
	cryptotest.SetGlobalRandom(t, seed) // for the ids of tops and profiles
	folder := withPrize(t)
	dish := filepath.Join(t.TempDir(), "dish.stl")
	writeDish(t, dish)
	atHome := homeWith(t, "clean.obj")
	m := &monkey{Rand: rand.New(rand.NewPCG(seed, 0)), visits: map[engine.StateID]int{}, trace: fnv.New64a(), files: []string{
		atHome, dish, sample("cut-short.stl"), sample("hollow.stl"), sample("expected.json"), sample("not-there.obj"),
		"../../internal/content/blueprint/testdata/top-1.gyretop", "../../internal/sim/replay/testdata/duel-1.gyrereplay", "../../assets/textures/logo.png",
	}}
	for i, file := range m.files {
		whole, err := filepath.Abs(file)
		check.OK(t, err)
		m.files[i] = whole
	}
	t.Chdir(filepath.Dir(atHome)) // or a typed path would lead the browser into the checkout, and on to the whole disk
	starts, escapes := 0, 0
	for ; m.sent < events && !t.Failed(); starts++ {
		t.Run("until it quits", func(t *testing.T) {
			m.Driver = open(t, app.Options{DataDir: folder, Seed: m.Uint64N(1000), Speed: 12, Lockstep: true})
			m.FrameTime = time.Second / 30
			for m.Err == nil && m.Engine.Running() && m.sent < events {
				m.act()
				if m.sent%250 == 0 && m.Engine.Running() {
					m.escape([...]input.Source{input.Mouse, input.RightKeys, input.Pad}[escapes%3])
					escapes++
				}
				if m.sent%10_000 == 0 {
					t.Logf("trace %016x after %d events", m.trace.Sum64(), m.sent)
				}
			}
		})
		checkSaves(t, folder)
	}
	t.Logf("%d events, %d starts, %d escapes; events by screen: %v", m.sent, starts, escapes, m.visits)
	return m
}

func TestAMonkeyFindsNoPanicNoDeadEndAndDamagesNoSave(t *testing.T) {
	m := letLoose(t, *monkeySeed, *monkeyEvents)
	for _, id := range screens() {
		if m.visits[id] == 0 && m.sent >= thorough {
			t.Errorf("it never got to %v", id)
		}
	}
}

func TestASeedRepeatsItsRunExactly(t *testing.T) {
	const seed, events = 2, 500
	var traces [2]uint64
	for i := range traces {
		t.Run("a run", func(t *testing.T) { traces[i] = letLoose(t, seed, events).trace.Sum64() })
	}
	check.Equal(t, "the second run's trace", traces[1], traces[0])
}
