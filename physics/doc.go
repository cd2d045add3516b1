// Package physics simulates spinning tops as rigid bodies.
//
// A [PhysicsWorld] holds [Beyblade] and [Stadium] values and advances them in
// fixed steps of 1/240 s. The frame is right-handed with y up, and positive
// spin is anticlockwise seen from above. Quantities cross the package's boundary
// as types of package units. The same calls give the same bits on every CPU.
//
// In comments, e is a top's axis, L its angular momentum, C its axial and A its
// transverse moment of inertia, and h the length of a substep. The model and
// its limits are described in docs/physics.md.
package physics
