package main

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/model/modelfile"
)

// makers imports a whole top and prints it, prints a stock top and imports that plate, and fits a stadium.
func (s *studio) makers(folder string) {
	s.Click("Workshop")
	s.dropModel(filepath.Join(folder, "Lantern.stl"), fingerTop())
	s.shoot("import")
	s.look("import-print", "Print", "Plastic is")
	s.look("import-balance", "Weights")
	s.look("import-weights", "Balance it", "Add a weight")
	s.look("import-cut", "Cut", "Play it")
	s.look("whole-editor", "Play it", "Use this top")
	s.look("whole-balance", "Balance")
	s.Click("Test")
	s.Launch("Space")
	s.Wait(2 * time.Second)
	s.review("whole-battle")
	s.LeaveRound("Enter")
	s.Frame()
	s.look("whole-workshop", "Done")
	s.look("whole-print", "Print")
	s.visit("Top", "Top")
	s.Settle()
	s.shoot("print")
	s.Click("Export", "Done")

	plates, err := filepath.Glob(filepath.Join(folder, "exports", "*.3mf"))
	plate := filepath.Join(folder, "Print plate.3mf")
	for _, exported := range plates {
		err = cmp.Or(err, os.Rename(exported, plate))
	}
	s.Err = cmp.Or(s.Err, err)
	s.Drop(plate)
	s.Wait(10 * time.Second) // for the notice of the export to go
	s.shoot("import-plate")
	s.look("import-piece", "Shape")
	s.Click("Cancel")

	s.dropModel(filepath.Join(folder, "Club dish.stl"), dish())
	s.shoot("stadium-fit")
	s.look("stadium-fitted", "Use this stadium")
	s.Click("Done", "Back")
}

// look clicks some labels, and takes a picture for a review once the workers have caught up.
func (s *studio) look(name string, labels ...string) {
	s.visit(labels...)
	s.Settle()
	s.review(name)
}

func (s *studio) dropModel(path string, millimetres *mesh.Mesh) {
	data := modelfile.EncodeSTL(millimetres.Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) }))
	s.Err = cmp.Or(s.Err, os.WriteFile(path, data, 0o600))
	s.Drop(path)
	s.Wait(time.Second)
}

// fingerTop returns a top with a stem and six lobes, of which those to one side are a little larger.
func fingerTop() *mesh.Mesh {
	const lobesFrom = 16 // mm from the axis
	profile := mesh.Pairs(0, 0, 1.2, 0.8, 4, 6, 16, 11, 22, 13, 23, 15, 22, 18, 16, 19, 6, 20, 3, 23, 2.6, 36, 3.4, 38, 2.6, 40, 0, 40)
	return mesh.Sweep(profile, 0, geom.Tau, 144, mesh.Material{}).Moved(func(p geom.Vec) geom.Vec {
		swell := 0.2*math.Cos(6*p.Bearing()) + 0.05*math.Cos(p.Bearing())
		return p.Plus(swell*max(0, p.Flat().Len()-lobesFrom), p.Flat().Unit())
	})
}

// dish returns a bowl with a step in it, which is not quite round, inside a wall that has three openings.
func dish() *mesh.Mesh {
	profile := mesh.Pairs(0, 0, 156, 0, 156, 34, 150, 34, 125, 27, 112, 25, 104, 18, 70, 9, 35, 4.5, 0, 3)
	m := mesh.Sweep(profile, 0, geom.Tau, 72, mesh.Material{}).Moved(func(p geom.Vec) geom.Vec {
		p.Y *= 1 + 0.04*math.Cos(2*p.Bearing())*min(1, p.Flat().Len()/150)
		return p
	})
	wall := mesh.Pairs(150, 5, 155, 5, 155, 75, 150, 75, 150, 5)
	for i := range 3 {
		from := geom.Tau * float64(i) / 3
		m.Add(mesh.Sweep(wall, from, from+geom.Tau/4, 24, mesh.Material{}))
	}
	return m
}
