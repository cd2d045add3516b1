package scenario

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"gyre/internal/base/geom"
	"gyre/physics"
)

// Trace runs the scenario and writes CSV: a row for each top at step 0 and at
// every so many steps after it, in full precision.
func (s *Scenario) Trace(out io.Writer, every int) error {
	w := bufio.NewWriter(out)
	row := []byte("t,top,x,y,z,vx,vy,vz,ax,ay,az,wx,wy,wz\n")
	for step := 0; step <= s.Steps; step++ {
		if step > 0 {
			s.World.Step()
		}
		if step%every != 0 {
			continue
		}
		t := float64(step) / physics.StepRate
		for i, top := range s.World.Beyblades() {
			row = strconv.AppendFloat(row, t, 'g', -1, 64)
			row = strconv.AppendInt(append(row, ','), int64(i), 10)
			state := top.Body.State()
			for _, v := range [...]geom.Vec{geom.Of(state.Position), geom.Of(state.Velocity), geom.Of(state.Axis), geom.Of(state.AngularVelocity)} {
				if !v.Finite() {
					return fmt.Errorf("the motion of top %d overflowed at %g s; its values are too extreme to simulate", i, t)
				}
				for _, x := range [...]float64{v.X, v.Y, v.Z} {
					row = strconv.AppendFloat(append(row, ','), x, 'g', -1, 64)
				}
			}
			row = append(row, '\n')
		}
		if _, err := w.Write(row); err != nil {
			return err
		}
		row = row[:0]
	}
	return w.Flush()
}
