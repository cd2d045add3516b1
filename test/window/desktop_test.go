package window

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gyre/internal/player/save"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
)

// manageWindows runs a window manager for the test, since focus, minimising and the close button are its doing.
func manageWindows(t *testing.T) {
	t.Helper()
	home := t.TempDir()
	ready := filepath.Join(home, "ready")
	manager := exec.Command("openbox", "--sm-disable", "--startup", "touch "+ready)
	manager.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home)
	check.OK(t, manager.Start())
	t.Cleanup(func() {
		check.OK(t, manager.Process.Signal(syscall.SIGTERM))
		_ = manager.Wait()                                              // how it ended does not matter
		run(t, "xprop", "-root", "-remove", "_NET_SUPPORTING_WM_CHECK") // GLFW aborts on one that a manager has left behind
	})
	eventually(t, "the window manager", func() bool { _, err := os.Stat(ready); return err == nil })
}

func (g *game) window() string { return run(g.t, "xdotool", "search", "--name", "^Gyre$") }

func (g *game) size() (size image.Point) {
	g.t.Helper()
	_, geometry, _ := strings.Cut(run(g.t, "xdotool", "getwindowgeometry", g.window()), "Geometry: ")
	_, err := fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y)
	check.OK(g.t, err)
	return size
}

func (g *game) screenshot() image.Image {
	g.t.Helper()
	g.xdotool("key", "F12")
	g.await("saved path=")
	_, path, _ := strings.Cut(g.log()[strings.LastIndex(g.log()[:g.read], "saved path="):g.read], "=")
	data, err := os.ReadFile(strings.Trim(path, "\"\n"))
	check.OK(g.t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	check.OK(g.t, err)
	return picture
}

// highlighted is the bounds of the button on Home that has the focus.
func highlighted(picture image.Image) (bounds image.Rectangle) {
	for y := picture.Bounds().Dy() * 3 / 10; y < picture.Bounds().Dy()/2; y++ { // from under the logo
		for x := range picture.Bounds().Dx() * 4 / 10 {
			if r, g, b, _ := picture.At(x, y).RGBA(); r>>8 == 0xFF && g>>8 == 0xD2 && b>>8 == 0x3F {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestAtAnyDisplayScaleThePictureFillsTheWindowAndClicksLand(t *testing.T) {
	t.Cleanup(func() { run(t, "xprop", "-root", "-remove", "RESOURCE_MANAGER") })
	for _, scale := range []float64{1, 1.5, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			run(t, "xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprint("Xft.dpi: ", 96*scale))
			g := start(t)
			g.home()
			var picture image.Image
			eventually(t, "the menu to fade in", func() bool { picture = g.screenshot(); return !highlighted(picture).Empty() })
			want := image.Pt(int(480*scale), int(270*scale))
			check.Equal(t, "the window and the picture", [...]image.Point{g.size(), picture.Bounds().Size()}, [...]image.Point{want, want})
			// The button's far corner is the first place that a wrong scale would miss.
			corner := highlighted(picture).Max.Sub(image.Pt(int(5*scale), 2))
			g.xdotool("mousemove", "--window", g.window(), fmt.Sprint(corner.X), fmt.Sprint(corner.Y), "click", "1")
			check.Equal(t, "the click opens", g.await("name=Selection", "screen name="), "name=Selection")
		})
	}
}

func TestOnAZERTYTheKeysKeepTheirPlacesAndShowTheirLetters(t *testing.T) {
	run(t, "xdotool", "key", "Shift_L") // the layout belongs to the keyboard that last typed
	run(t, "setxkbmap", "fr")
	t.Cleanup(func() { run(t, "setxkbmap", "us") })
	g := start(t)
	g.await("keys player1=ZQSD")
	g.home()
	g.press("u z z Return", "About") // up twice from the first button
	g.press("Escape", "Home")
	g.press("u w w Return", "About") // the key with a W on it is not up
}

func TestTheFocusMinimisingAndTheCloseButton(t *testing.T) {
	manageWindows(t)
	g := start(t, "--speed", "0.2")
	g.home()
	window := g.window()
	g.press("Return", "Selection")
	g.press("Return", "Launch")
	g.xdotool("key", "u", "u", "keydown", "space", "key", "F12")
	g.await("saved path=")
	other := start(t)
	other.await("name=Home")
	check.Equal(t, "when another window takes the focus", g.await("name=Pause", "name=Battle"), "name=Pause")
	g.xdotool("keyup", "space", "key", "alt+F4")
	other.quitsCleanly()

	g.xdotool("windowactivate", "--sync", window)
	g.press("Escape", "Launch")
	g.xdotool("windowminimize", "--sync", window, "windowactivate", "--sync", window)
	g.await("name=Pause")
	g.xdotool("key", "alt+F4")
	g.quitsCleanly()
}

func TestFullScreenAndADraggedSizeComeBackTheNextTime(t *testing.T) {
	manageWindows(t)
	g := start(t)
	g.home()
	kept := func() settings.Display {
		_, s, err := save.NewStore(g.folder).OpenSettings()
		check.OK(t, err)
		return s.Display
	}
	g.xdotool("windowsize", g.window(), "600", "400")
	eventually(t, "the size to be saved", func() bool { return kept().Size == settings.Size{Width: 600, Height: 400} })
	g.press("Up Up Up Return", "Settings")
	g.press("u Down Return", "ConfirmDisplay")
	eventually(t, "the full screen", func() bool { return g.size() == image.Pt(2560, 1440) })
	g.press("u Right Return", "Settings")
	eventually(t, "it to be saved", func() bool { return kept().Fullscreen })
	g.xdotool("key", "alt+F4")
	g.quitsCleanly()

	g = startIn(t, g.folder)
	g.home()
	eventually(t, "the full screen again", func() bool { return g.size() == image.Pt(2560, 1440) })
	g.press("Up Up Up Return", "Settings")
	g.press("u Down Return", "ConfirmDisplay")
	eventually(t, "the window again", func() bool { return g.size() == image.Pt(600, 400) })
}

// The device is a pipe, which the test reads for a while and then closes.
func TestTheGameOutlivesItsSoundDeviceAndSavesOnASignal(t *testing.T) {
	folder := t.TempDir()
	pipe, config := filepath.Join(folder, "pipe"), filepath.Join(folder, "alsa.conf")
	run(t, "mkfifo", pipe)
	check.OK(t, os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file; file %q; format raw; slave.pcm { type null } }\n", pipe), 0o644))
	t.Setenv("ALSA_CONFIG_PATH", config)
	g := start(t, "--speed", "8")
	device, err := os.OpenFile(pipe, os.O_RDWR, 0) // which, unlike reading alone, does not wait for the game
	check.OK(t, err)
	g.home()
	check.OK(t, device.SetReadDeadline(time.Now().Add(patience)))
	samples := make([]byte, 4096)
	eventually(t, "sound", func() bool {
		_, err := io.ReadFull(device, samples)
		check.OK(t, err)
		return len(bytes.Trim(samples, "\x00")) > 0
	})
	check.OK(t, device.Close())
	g.await("no sound device")
	g.press("Return", "Selection")
	g.press("Return", "Launch")
	g.launch()
	g.await("round card")
	check.OK(t, g.process.Process.Signal(syscall.SIGTERM))
	g.quitsCleanly()
	check.Equal(t, "replays", len(save.NewStore(g.folder).OpenLast().Replays()), 1)
}

func TestAFaultOutsideGoLeavesACrashLog(t *testing.T) {
	g := start(t)
	g.home()
	check.OK(t, g.process.Process.Signal(syscall.SIGABRT)) // as a driver's failed assertion does
	g.exit()
	_, path, _ := strings.Cut(strings.TrimSpace(g.stderr.String()), "Gyre has crashed. A report is in ")
	check.Equal(t, "the report's folder", filepath.Dir(path), g.folder)
	report, err := os.ReadFile(path)
	check.OK(t, err)
	check.Says(t, fmt.Errorf("%s", report), "SIGABRT", "renderer device=", "screen name=Home")
}

func TestADemoThatIsStoppedFails(t *testing.T) {
	g := start(t, "--demo")
	g.await("name=Launch")
	check.OK(t, g.process.Process.Signal(os.Interrupt))
	if status := g.exit(); status != 1 || g.stdout.Len() > 0 || !strings.Contains(g.stderr.String(), "stopped before its end") {
		t.Errorf("status %d, output %q, message %q", status, &g.stdout, &g.stderr)
	}
}
