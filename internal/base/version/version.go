// Package version names this build.
package version

// Number is the version of the programs.
const Number = "0.2.0"

// Simulation identifies the physics, the rules and the catalogue together. Two
// builds with the same id play the same commands to the same bits. It is a digest
// of the hashes in test/pinned, whose test gives the new value when they change.
const Simulation = "5f28a6fc0256"
