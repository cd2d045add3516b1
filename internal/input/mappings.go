package input

import (
	"fmt"
	"regexp"
	"strings"
)

// MappingsFile is the name, in the data folder, of a player's gamepad mappings in SDL's format.
const MappingsFile = "gamecontrollerdb.txt"

// The limits of GLFW's parser, in bytes.
const (
	longestMapping = 1022 // before the comma that ends it
	longestPadName = 127
)

// Mappings is the lines of a text that are safe to give to GLFW. Its own parser raises an error
// that the binding turns into a panic, and reads past the end of a line that is cut short.
// The error is about the first line that was left out.
func Mappings(text string) (lines []string, err error) {
	id := regexp.MustCompile(`^[0-9a-fA-F]{32}$`)
	control := regexp.MustCompile(`^[+-]?([abxy]|back|start|guide|dp(up|down|left|right)|(left|right)(x|y|shoulder|stick|trigger))$`)
	element := regexp.MustCompile(`^[+-]?(a\d{1,3}~?|b\d{1,3}|h\d{1,2}\.\d{1,2})?$`)
	check := func(line string, fields []string) error {
		switch {
		case len(line) > longestMapping:
			return fmt.Errorf("it is over %d bytes long", longestMapping)
		case len(fields) < 3 || !id.MatchString(fields[0]) || len(fields[1]) > longestPadName || strings.ContainsRune(line, 0):
			return fmt.Errorf("it must begin with 32 hexadecimal digits, a name of at most %d bytes and a button", longestPadName)
		}
		for _, field := range fields[2:] {
			if name, value, _ := strings.Cut(field, ":"); control.MatchString(name) && !element.MatchString(value) {
				return fmt.Errorf("%q is not a button, an axis or a hat", field)
			}
		}
		return nil
	}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line = strings.TrimRight(strings.TrimSpace(line), ",")
		if line == "" || line[0] == '#' || strings.HasPrefix(line, "xinput,") { // GLFW has its own for XInput
			continue
		}
		if fault := check(line, strings.Split(line, ",")); fault == nil {
			lines = append(lines, line+",")
		} else if err == nil {
			err = fmt.Errorf("line %d: %w", i+1, fault)
		}
	}
	return lines, err
}
