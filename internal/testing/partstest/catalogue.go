// Package partstest gives tests the game's own catalogue.
package partstest

import (
	"sync"
	"testing"

	"gyre/assets"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
)

var load = sync.OnceValues(func() (*parts.Catalogue, error) { return parts.Load(assets.FS()) })

// Catalogue is loaded once and shared, so a test that changes one must load its own.
func Catalogue(t testing.TB) *parts.Catalogue {
	t.Helper()
	c, err := load()
	check.OK(t, err)
	return c
}
