package main

import (
	"fmt"

	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// idle holds that a player who only launches loses, and that a beginner who tries can win.
func (r *report) idle() {
	idle := named("idle")
	for _, rival := range []struct {
		level ai.Level
		most  float64
	}{{ai.Regular, 30}, {ai.Champion, 15}} {
		bouts := r.play(fmt.Sprint("The default battle, idle against ", rival.level), seated(r.defaultBattle(r.rounds(400)), idle, rival.level.Maker()))
		r.share("idle wins", wins(bouts), 0, rival.most)
		for _, spin := range relations() {
			r.share("  in "+spin.String(), wins(in(bouts, spin)), 0, rival.most)
		}
		r.share("over within 4 s", count(bouts, (*batch.Bout).Early), 0, 2)
		r.note("%s", finishes(bouts))
	}

	for _, spin := range relations() {
		bouts := r.league(match.Arcade, spin, r.rounds(8))
		if r.quick {
			bouts = thinned(bouts, 5)
		}
		r.play(fmt.Sprint("All pairs, idle against Champion, ", spin), seated(bouts, idle, ai.Champion.Maker()))
		r.share("idle wins", wins(bouts), 0, 10)
		r.noteBestCase(bouts, idle, ai.Champion.Maker())
	}

	bouts := r.play("The default battle, a beginner against Rookie", seated(r.defaultBattle(r.rounds(400)), ai.Beginner().Maker(), ai.Rookie.Maker()))
	r.share("the beginner wins", wins(bouts), 50, 100)
	r.noteRelations(bouts)
}

// yardsticks holds that no simple way of playing troubles the Champion.
func (r *report) yardsticks() {
	for _, name := range ai.Yardsticks() {
		bouts := r.play("Equal tops, "+name+" against Champion", seated(r.allMirrors(r.rounds(20)), named(name), ai.Champion.Maker()))
		for _, spin := range relations() {
			r.share(name+" wins in "+spin.String(), wins(in(bouts, spin)), 0, 35)
		}
		r.noteBestCase(bouts, named(name), ai.Champion.Maker())
	}
}
