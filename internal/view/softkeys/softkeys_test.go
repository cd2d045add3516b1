package softkeys

import (
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func TestTheCursorReachesEveryKeyAndThoseTypeAllOfASCII(t *testing.T) {
	k := New("")
	k.Do(Shift) // off
	for range pages() {
		reached := map[[2]int]bool{}
		for range Rows {
			for range Columns {
				key := k.Current()
				reached[[2]int{key.Row, key.Column}] = true
				if key.Job == Letter || key.Job == Space {
					k.Do(key.Job)
					k.Do(Shift)
					k.Do(key.Job)
				}
				k.Move(1, 0)
			}
			k.Move(0, 1)
		}
		check.Equal(t, "keys reached", len(reached), len(k.Keys()))
		k.Do(NextPage)
	}
	for letter := ' '; letter <= '~'; letter++ {
		check.Equal(t, string(letter)+" was typed", strings.ContainsRune(k.String(), letter), true)
	}
}

func TestEditing(t *testing.T) {
	for want, jobs := range map[string][]Job{
		"Zoë":   {Shift, NextPage},
		"Qq":    {Letter, Letter}, // the first letter replaces the text, and is a capital
		"":      {Delete, Delete},
		"Zo q":  {CaretRight, Delete, Space, Letter},
		"QZoë":  {CaretLeft, CaretLeft, Letter},
		"ZoQë":  {CaretRight, CaretRight, CaretLeft, Shift, Letter},
		"Zoë!č": {CaretRight, NextPage, Letter, NextPage, Letter},
	} {
		k := New("Zoë")
		for _, job := range jobs {
			k.Do(job)
		}
		check.Equal(t, "the text", k.String(), want)
	}
}

func TestAWideKeyIsOneStepAndKeepsTheColumn(t *testing.T) {
	k := New("12")
	var path []string
	for _, step := range [][2]int{{-1, 0}, {-1, 0}, {0, -1}, {0, -1}, {0, 1}, {-1, 0}, {-1, 0}, {-1, 0}} {
		k.Move(step[0], step[1])
		path = append(path, k.Current().Label)
	}
	check.Equal(t, "the path", strings.Join(path, " "), "Delete 0 Space - Space #+= Shift Done")
}

func TestAPasteIsOneBoundedLine(t *testing.T) {
	k := New("")
	k.Insert("a\r\nb" + strings.Repeat("c", 2*maxLetters))
	k.Do(Letter)
	check.Equal(t, "the text", k.String(), "ab"+strings.Repeat("c", maxLetters-2))
}
