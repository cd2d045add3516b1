package engine_test

import (
	"fmt"
	"log"
	"log/slog"
	"time"

	"gyre/engine"
)

// headless is a window, a renderer and an interface that show nothing.
type headless struct{}

func (headless) Poll(*engine.Input) bool                      { return true }
func (headless) Size() (width, height int)                    { return 640, 480 }
func (headless) Swap()                                        {}
func (headless) Upload(engine.Upload)                         {}
func (headless) Draw(*engine.Frame)                           {}
func (headless) Begin(time.Duration, *engine.Input, int, int) {}
func (headless) End(*engine.Frame)                            {}
func (headless) Enter(int)                                    {}

// countdown is a state that quits after some frames, or when the player goes back.
type countdown struct{ frames int }

func (c *countdown) Init() error        { return nil }
func (c *countdown) Draw(*engine.Frame) {}
func (c *countdown) Cleanup()           { fmt.Println("Go!") }

func (c *countdown) Update(tick engine.Tick) engine.Transition {
	fmt.Println(c.frames)
	c.frames--
	if c.frames == 0 || tick.Input.Pressed(engine.AnySource, engine.Back) {
		return engine.Quit()
	}
	return engine.Stay()
}

// This runs a state of its own in the engine.
func Example() {
	game, err := engine.NewGameEngine(engine.Config{
		Window: headless{}, Renderer: headless{}, Interface: headless{},
		Factory: func(engine.StateID, engine.Payload) (engine.GameState, error) { return &countdown{frames: 3}, nil },
		Uploads: &engine.UploadQueue{},
		Log:     slog.New(slog.DiscardHandler),
	}, engine.Launch)
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Run(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3
	// 2
	// 1
	// Go!
}
