package compact

import (
	"bytes"
	"errors"
	"slices"
	"testing"
)

// That the real programs start with the same memory is tested in site/e2e/compact.spec.js.

func moduleWith(segments ...[]byte) []byte {
	empty := []byte{0}
	return module{
		{typeSection, empty}, {importSection, empty}, {functionSection, empty}, {elementSection, empty}, {codeSection, empty},
		{dataSection, append(number(len(segments)), slices.Concat(segments...)...)},
	}.bytes()
}

func segment(at int, data string) []byte {
	return slices.Concat([]byte{0}, constant(at), []byte{opEnd}, sized([]byte(data)))
}

func TestSegmentsAreJoinedAcrossShortGaps(t *testing.T) {
	got, err := Data(moduleWith(segment(64, "a"), segment(67, "b"), segment(9000, "c")))
	if want := moduleWith(segment(64, "a\x00\x00b"), segment(9000, "c")); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %x, %v; want %x", got, err, want)
	}
}

func TestConstantsAreNeverNegative(t *testing.T) {
	for n, want := range map[int]string{63: "\x3f", 64: "\xc0\x00", 128: "\x80\x01", 8192: "\x80\xc0\x00"} {
		if got := constant(n)[1:]; string(got) != want {
			t.Errorf("%d is %x, want %x", n, got, want)
		}
	}
}

func TestAModuleThatIsCutShortIsRefused(t *testing.T) {
	whole := moduleWith(segment(64, "data"))
	for n := range whole {
		if _, err := Data(whole[:n]); !errors.Is(err, errLayout) {
			t.Errorf("%d bytes of %d: got %v", n, len(whole), err)
		}
	}
}
