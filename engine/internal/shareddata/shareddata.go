// Package shareddata gives tests the positions and files, with independently
// obtained answers, that lie beside the repository in ../shared/data.
package shareddata

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// File reads a file, and skips the test if the data is not there.
func File(tb testing.TB, name string) []byte {
	tb.Helper()
	_, here, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(here), "../../../../shared/data")
	if _, err := os.Stat(root); err != nil {
		tb.Skip("skipped: there is no ../shared/data")
	}
	data, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Rows reads a tab-separated file, less its comments.
func Rows(tb testing.TB, name string) [][]string {
	tb.Helper()
	var rows [][]string
	for line := range strings.Lines(string(File(tb, name))) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	if len(rows) == 0 {
		tb.Fatalf("%s has no rows", name)
	}
	return rows
}
