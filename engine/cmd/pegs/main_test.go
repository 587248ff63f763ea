package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSolve(t *testing.T) {
	file := filepath.Join(t.TempDir(), "CHESS.INI")
	if err := os.WriteFile(file, []byte("[A]\n110\n[Bad]\n1x0\n[B]\n101\n[Short]\n11"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err := run([]string{"solve", "-goal", "c1", file}, &out)
	if want := "A\tyes\ta1-c1\nB\tno\tsome pegs can never meet the others, or reach the goal\n"; out.String() != want {
		t.Errorf("got %q", out.String())
	}
	if err == nil || !strings.Contains(err.Error(), "[Bad], line 4") || !strings.Contains(err.Error(), "[Short], -goal c1") {
		t.Errorf("got the error %v", err)
	}
}
