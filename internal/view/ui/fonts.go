package ui

import (
	"math"
	"unsafe"

	"eliasnaur.com/font/roboto/robotoblackitalic"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/view/systemfont"
)

// fonts is the two faces, each with the letters that have been borrowed for it.
type fonts struct {
	text, display *imgui.Font
	version       int  // of the fallback, when they were made
	advised       bool // the player has been told that the system has no font for a name
}

// updateFonts takes up any letters that have just been found. Call it between ImGui's frames.
func (u *UI) updateFonts() {
	u.Fallback.Update()
	if u.Fallback.Version() != u.fonts.version {
		// ImGui remembers which letters a font lacks, so the fonts are made anew.
		old := u.fonts
		u.loadFonts()
		u.io.Fonts().RemoveFont(old.text)
		u.io.Fonts().RemoveFont(old.display)
		clear(u.widths)
	}
	if u.Fallback.Lacking() && !u.fonts.advised {
		u.fonts.advised = true
		u.log.Warn("the system has no font for some letters")
		u.Tell("Some letters cannot be shown, since this computer has no font for them. Install one such as Noto Sans CJK, and start the game again.")
	}
}

func (u *UI) loadFonts() {
	u.fonts.text = u.addFont(robotoregular.TTF, u.Fallback.TTF(systemfont.Regular))
	u.fonts.display = u.addFont(robotoblackitalic.TTF, u.Fallback.TTF(systemfont.BlackItalic))
	u.fonts.version = u.Fallback.Version()
}

// addFont adds a font, with another for the letters that it lacks unless that is nil.
func (u *UI) addFont(ttf, fallback []byte) *imgui.Font {
	font := u.io.Fonts().AddFontFromMemoryTTF(cCopy(ttf), int32(len(ttf)))
	if fallback != nil {
		merged := imgui.NewFontConfig()
		defer merged.Destroy()
		merged.SetMergeMode(true)
		u.io.Fonts().AddFontFromMemoryTTFV(cCopy(fallback), int32(len(fallback)), 0, merged, nil)
	}
	return font
}

// cCopy copies a font into ImGui's own memory, since ImGui will free it.
func cCopy(data []byte) uintptr {
	memory := imgui.MemAlloc(uint64(len(data)))
	copy(cBytes(memory, len(data)), data)
	return memory
}

// cBytes views C memory, which the binding hands out as an integer.
func cBytes(address uintptr, length int) []byte {
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), length)
}

// lineHeight is that of a style, in points. Headings and banners are large already, so they are not enlarged.
func (u *UI) lineHeight(s Style) float64 {
	if s.size >= Heading().size {
		return u.Unenlarged(s.size)
	}
	return s.size
}

// font returns a style's font, and its size in pixels.
func (u *UI) font(s Style) (*imgui.Font, float32) {
	size := float32(math.Round(u.lineHeight(s) * u.scale)) // whole pixels, so that the atlas holds few sizes
	if s.display {
		return u.fonts.display, size
	}
	return u.fonts.text, size
}
