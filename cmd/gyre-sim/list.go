package main

import (
	"fmt"
	"strings"

	"gyre/assets"
	"gyre/internal/content/parts"
	"gyre/units"
)

type listing struct {
	Tops     []listedTop  `json:"tops"`
	Layers   []listedPart `json:"layers"`
	Discs    []listedPart `json:"discs"`
	Drivers  []listedPart `json:"drivers"`
	Stadiums []listed     `json:"stadiums"`
}

type listed struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	About string `json:"about"`
}

type listedPart struct {
	listed
	Mass  units.Mass    `json:"mass_kg"`
	Axial units.Inertia `json:"axial_kg_m2"`
}

type listedTop struct {
	listedPart
	Type  string `json:"type"`
	Parts string `json:"parts"`
}

func list() (*listing, error) {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	l := new(listing)
	for _, top := range catalogue.Tops {
		spec := top.Spec()
		l.Tops = append(l.Tops, listedTop{listedPart{listed(top.Entry), spec.Mass, spec.Axial}, top.Type, top.Formula()})
	}
	for kind, into := range l.parts() {
		for _, part := range catalogue.Parts[kind] {
			*into = append(*into, listedPart{listed(part.Entry), units.Mass(part.Inertial.Mass), units.Inertia(part.Inertial.Axial())})
		}
	}
	for _, stadium := range catalogue.Stadiums {
		l.Stadiums = append(l.Stadiums, listed(stadium.Entry))
	}
	return l, nil
}

func (l *listing) parts() [parts.Kinds]*[]listedPart {
	return [...]*[]listedPart{&l.Layers, &l.Discs, &l.Drivers}
}

func (l *listing) table() string {
	var text strings.Builder
	text.WriteString("TOP\tNAME\tTYPE\tMASS\tINERTIA\tPARTS\n")
	for _, t := range l.Tops {
		fmt.Fprintf(&text, "%s\t%s\t%s\t%v\t%v\t%s\n", t.ID, t.Name, t.Type, t.Mass, t.Axial, t.Parts)
	}
	for kind, list := range l.parts() {
		fmt.Fprintf(&text, "\n%s\tMASS\tINERTIA\tABOUT\n", strings.ToUpper(parts.Kind(kind).String()))
		for _, p := range *list {
			fmt.Fprintf(&text, "%s\t%v\t%v\t%s\n", p.ID, p.Mass, p.Axial, p.About)
		}
	}
	text.WriteString("\nSTADIUM\tABOUT\n")
	for _, s := range l.Stadiums {
		fmt.Fprintf(&text, "%s\t%s\n", s.ID, s.About)
	}
	return text.String()
}
