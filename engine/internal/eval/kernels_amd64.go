//go:build goexperiment.simd

package eval

import "simd/archsimd"

var (
	accumulate = either(vectorAccumulate, plainAccumulate)
	forward    = either(vectorForward, plainForward)
	rate       = either(vectorRate, plainRate)
)

func either[F any](vector, plain F) F {
	if archsimd.X86.AVX2() {
		return vector
	}
	return plain
}
