package frames

import (
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/app"
	"gyre/internal/app/platform"
	"gyre/internal/content/venue"
	"gyre/internal/drawlist"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

// cpuTime returns the CPU time so far of all threads, since Mesa draws on several.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	check.OK(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// megabytes returns the size of the Go heap, and the memory that the process holds, which includes Mesa's textures.
func megabytes(b *testing.B) (heap, resident float64) {
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	pages, err := os.ReadFile("/proc/self/statm")
	check.OK(b, err)
	_, err = fmt.Sscan(string(pages), new(int), &resident)
	check.OK(b, err)
	return float64(stats.HeapAlloc) / 1e6, resident * float64(os.Getpagesize()) / 1e6
}

// timeCPU runs a frame over and over, and reports its CPU time.
func timeCPU(b *testing.B, frame func()) {
	b.Helper()
	frame() // Mesa compiles its shaders on first use
	frame()
	start := cpuTime(b)
	for b.Loop() {
		frame()
	}
	b.ReportMetric(1e3*(cpuTime(b)-start).Seconds()/float64(b.N), "cpu-ms/frame")
}

// openBattle plays the first two seconds of the default battle, in a venue.
func openBattle(b *testing.B, quality drawlist.Quality, where venue.ID) *driver.Driver {
	b.Helper()
	r := open(b, app.Options{DataDir: folderIn(b, where), Size: size(1280, 720), Quality: &quality, Seed: 1})
	r.Tap("Enter")
	r.Settle()
	r.Tap("Enter")
	r.Launch("Space")
	r.Wait(2 * time.Second)
	return r
}

func BenchmarkBattleFrame(b *testing.B) {
	for _, quality := range presets() {
		for _, where := range venue.All() {
			b.Run(quality.String()+"/"+where.String(), func(b *testing.B) {
				r := openBattle(b, quality, where)
				r.Drawing = true
				timeCPU(b, r.Frame)
				b.ReportMetric(float64(r.Renderer.Stats().DrawCalls), "draw-calls")
			})
		}
	}
}

// BenchmarkBuildingAFrame is all of a battle frame but GL: input, four steps, the scene and the interface.
func BenchmarkBuildingAFrame(b *testing.B) {
	r := openBattle(b, drawlist.High, venue.Foundry) // which has the most motes
	b.ReportAllocs()
	var used time.Duration
	for b.Loop() {
		start := cpuTime(b)
		r.Frame()
		used += cpuTime(b) - start
		if r.Decided() {
			b.StopTimer()
			r.NextRound()
			b.StartTimer()
		}
	}
	b.ReportMetric(1e3*used.Seconds()/float64(b.N), "cpu-ms/frame")
}

// BenchmarkBuildingAMeleeFrame is the same for eight tops, over the first ten seconds of each round, when all are in play.
func BenchmarkBuildingAMeleeFrame(b *testing.B) {
	r := open(b, app.Options{Size: size(1280, 720), Seed: 1})
	openMelee(r)
	r.Launch("Space")
	var used time.Duration
	for b.Loop() {
		before := cpuTime(b)
		r.Frame()
		used += cpuTime(b) - before
		if r.Decided() || r.Now().Clock > 10 {
			b.StopTimer()
			r.Tap("Esc")
			r.Click("Restart match")
			r.Launch("Space")
			b.StartTimer()
		}
	}
	b.ReportMetric(1e3*used.Seconds()/float64(b.N), "cpu-ms/frame")
}

// BenchmarkPlainPass is the yardstick: one triangle over the window, lit by three GGX lights.
func BenchmarkPlainPass(b *testing.B) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	window, err := platform.OpenWindow("plain", new(settings.Default()), slog.New(slog.DiscardHandler))
	check.OK(b, err)
	defer window.Close()
	check.OK(b, gl.Init())
	program := gl.CreateProgram()
	for kind, source := range map[uint32]string{gl.VERTEX_SHADER: `#version 410 core
		out vec2 place;
		void main() { place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0; gl_Position = vec4(place, 0, 1); }`,
		gl.FRAGMENT_SHADER: `#version 410 core
		in vec2 place;
		out vec4 result;
		void main() {
			vec3 normal = normalize(vec3(place, 1)), view = normalize(vec3(-place, 3)), sum = vec3(0);
			for (int i = 0; i < 3; i++) {
				vec3 light = normalize(vec3(float(i) - place.x, 1, 2)), halfway = normalize(view + light);
				float facing = max(dot(normal, halfway), 0.0), spread = 0.1 / (1.0 - 0.99 * facing * facing);
				float fresnel = 0.04 + 0.96 * pow(1.0 - dot(view, halfway), 5.0);
				sum += max(dot(normal, light), 0.0) * (vec3(0.1, 0.2, 0.3) + fresnel * spread * spread / 12.6);
			}
			result = vec4(pow(sum / (1.0 + sum), vec3(0.4545)), 1);
		}`,
	} {
		shader := gl.CreateShader(kind)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(program, shader)
	}
	gl.LinkProgram(program)
	gl.UseProgram(program)
	var array uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	timeCPU(b, func() {
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
		window.Swap()
	})
	check.Equal(b, "GL error", gl.GetError(), gl.NO_ERROR)
}

// BenchmarkFiftyMatches reports how the Go heap and the resident memory grow.
func BenchmarkFiftyMatches(b *testing.B) {
	r := openSeries(b)
	heap, resident := megabytes(b)
	for b.Loop() {
		playMatches(r, 50)
	}
	heapAfter, residentAfter := megabytes(b)
	b.ReportMetric(heap, "heap-MB")
	b.ReportMetric(heapAfter-heap, "heap-MB-grown")
	b.ReportMetric(residentAfter-resident, "resident-MB-grown")
}
