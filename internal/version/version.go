// Package version names this build.
package version

// Number is the version of both programs.
const Number = "0.1.0"
