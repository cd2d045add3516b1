// Package softkeys is the on-screen keyboard's keys and the text that they edit. It draws nothing and reads no device.
package softkeys

import (
	"slices"
	"strings"
	"unicode"
)

// The keyboard is a grid of cells. A key covers one or more, side by side.
const (
	Columns = 12
	Rows    = 5
)

// maxLetters bounds the text. It is more than any code or path that the game takes.
const maxLetters = 4096

// A Job is what a key does.
type Job uint8

// The jobs.
const (
	Letter Job = iota
	Shift
	NextPage
	Space
	Delete
	CaretLeft
	CaretRight
	Paste
	Cancel
	Done
)

// A Key is one key, as the keyboard now has it.
type Key struct {
	Label             string
	Job               Job
	Row, Column, Span int
}

// A page is the first four rows, but for the two cells at the right of each.
type page struct {
	name string
	rows [Rows - 1]string
}

func pages() []page {
	return []page{
		{"ABC", [...]string{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"}},
		{"#+=", [...]string{"1234567890", `!?@#$%&*()`, `:;/\_+="~|`, "[]{}<>^`¿¡"}},
		{"ÀÉÑ", [...]string{"áàâäãåąæçć", "čéèêëěęíìî", "ïłñńóòôöõø", "řśšßúùûüýž"}},
	}
}

// A Keyboard edits one line of text.
type Keyboard struct {
	Shifted bool // the next letter is a capital

	text        []rune
	caret       int
	selected    bool // all of the text is, so the next letter replaces it
	page        int
	row, column int // of the cell that the cursor is on
}

// New starts with the text selected, and the cursor on the digits if that is a number.
func New(text string) *Keyboard {
	k := &Keyboard{row: 1}
	k.Insert(text)
	k.Shifted = true
	k.selected = len(k.text) > 0
	if k.selected && unicode.IsDigit(k.text[0]) {
		k.row = 0
	}
	return k
}

// Text returns the text on each side of the caret, and whether all of it is selected.
func (k *Keyboard) Text() (before, after string, selected bool) {
	return string(k.text[:k.caret]), string(k.text[k.caret:]), k.selected
}

func (k *Keyboard) String() string { return string(k.text) }

// Keys lists the keys, which cover every cell.
func (k *Keyboard) Keys() []Key {
	const side = Columns - 2
	all := pages()
	keys := []Key{
		{"Delete", Delete, 0, side, 2}, {"Left", CaretLeft, 1, side, 1}, {"Right", CaretRight, 1, side + 1, 1},
		{"Paste", Paste, 2, side, 2}, {"Cancel", Cancel, 3, side, 2},
		{"Shift", Shift, 4, 0, 2}, {all[(k.page+1)%len(all)].name, NextPage, 4, 2, 2}, {"Space", Space, 4, 4, 6}, {"Done", Done, 4, side, 2},
	}
	for row, letters := range all[k.page].rows {
		if k.Shifted {
			letters = strings.ToUpper(letters)
		}
		for column, letter := range []rune(letters) {
			keys = append(keys, Key{string(letter), Letter, row, column, 1})
		}
	}
	return keys
}

// Current is the key that the cursor is on.
func (k *Keyboard) Current() Key {
	keys := k.Keys()
	return keys[slices.IndexFunc(keys, func(key Key) bool {
		return key.Row == k.row && key.Column <= k.column && k.column < key.Column+key.Span
	})]
}

// Move steps the cursor by a key to the right and a row down, each -1, 0 or 1. It wraps round the edges.
func (k *Keyboard) Move(right, down int) {
	key := k.Current()
	switch {
	case right > 0:
		k.column = (key.Column + key.Span) % Columns
	case right < 0:
		k.column = (key.Column - 1 + Columns) % Columns
	}
	k.row = (k.row + down + Rows) % Rows
}

// Point puts the cursor on a key.
func (k *Keyboard) Point(key Key) {
	k.row = key.Row
	k.column = key.Column
}

// Do does a job. Letter types the key that the cursor is on. Paste, Cancel and Done are left to the caller.
func (k *Keyboard) Do(job Job) {
	switch job {
	case Letter:
		k.Insert(k.Current().Label)
	case Space:
		k.Insert(" ")
	case Shift:
		k.Shifted = !k.Shifted
	case NextPage:
		k.page = (k.page + 1) % len(pages())
	case Delete:
		if !k.dropSelection() && k.caret > 0 {
			k.caret--
			k.text = slices.Delete(k.text, k.caret, k.caret+1)
		}
		k.Shifted = len(k.text) == 0
	case CaretLeft, CaretRight:
		k.moveCaret(job == CaretRight)
	case Paste, Cancel, Done:
	}
}

func (k *Keyboard) moveCaret(right bool) {
	step := 1
	if k.selected { // it goes to that end of the selection
		step = len(k.text)
	}
	if !right {
		step = -step
	}
	k.caret = min(max(k.caret+step, 0), len(k.text))
	k.selected = false
	k.Shifted = k.caret == 0
}

// Insert types a text at the caret, without its control characters.
func (k *Keyboard) Insert(text string) {
	k.dropSelection()
	var letters []rune
	for _, letter := range text {
		if len(k.text)+len(letters) == maxLetters {
			break
		}
		if !unicode.IsControl(letter) {
			letters = append(letters, letter)
		}
	}
	k.text = slices.Insert(k.text, k.caret, letters...)
	k.caret += len(letters)
	k.Shifted = false
}

func (k *Keyboard) dropSelection() (dropped bool) {
	dropped = k.selected
	if dropped {
		k.text = nil
		k.caret = 0
		k.selected = false
	}
	return dropped
}
