package platform

// GLFW links in a list of gamepad mappings, but has no call that reads it. The array is a global of its input.c.

// extern const char* _glfwDefaultMappings[];
// static const char* defaultMapping(int i) { return _glfwDefaultMappings[i]; }
import "C"

import (
	"runtime"
	"strings"
)

// glfwMappingCount is the length of that array on a system, since nothing marks its end. A test holds it to the
// source of the GLFW in go.mod.
func glfwMappingCount(goos string) int {
	return map[string]int{"windows": 365, "darwin": 169, "linux": 395}[goos]
}

// glfwMappings returns the list, a mapping to a line. GLFW prefers the first of two with one GUID, so it is reversed.
func glfwMappings() string {
	var lines []string
	for i := glfwMappingCount(runtime.GOOS) - 1; i >= 0; i-- {
		lines = append(lines, C.GoString(C.defaultMapping(C.int(i))))
	}
	return strings.Join(lines, "\n")
}
