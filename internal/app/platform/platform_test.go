package platform

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"gyre/internal/input"
	"gyre/internal/testing/check"
)

func TestEveryKeyThatCanBeBoundCanBePressed(t *testing.T) {
	keys := keyControls()
	named := slices.Compact(slices.Sorted(maps.Values(keys)))
	check.Equal(t, "the keys", fmt.Sprint(named), fmt.Sprint(slices.Sorted(slices.Values(input.Keys()))))
	check.Equal(t, "some places", [...]input.Control{keys[glfw.KeyKPAdd], keys[glfw.KeyKPDecimal], keys[glfw.KeyF12], keys[glfw.KeySlash]},
		[...]input.Control{"Num +", "Num .", "F12", "/"})
}

func TestTheFrameCapHoldsThoughSleepsRunOver(t *testing.T) {
	const ms = time.Millisecond
	p := pacer{rate: 50}
	now := time.Unix(1, 0)
	frames := func(count int, work time.Duration) time.Duration {
		start := now
		for range count {
			now = now.Add(work)
			now = now.Add(p.rest(now) + ms)
		}
		return now.Sub(start)
	}
	frames(1, 0)
	check.Equal(t, "50 quick frames", frames(50, 3*ms), time.Second)
	frames(1, time.Second)
	check.Equal(t, "5 frames after a stall", frames(5, 3*ms), 100*ms)
	p.rate = 0
	check.Equal(t, "5 frames with no cap", frames(5, 3*ms), 20*ms)
}
