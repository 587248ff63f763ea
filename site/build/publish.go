package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// publish writes site into dir, which a server may be serving meanwhile: the
// files that name a version change only once it is whole. Then it removes the
// older versions, and nothing else.
func publish(site tree, version, dir string) error {
	for _, last := range []bool{false, true} {
		for name, data := range site {
			if last != (name == "index.html" || name == "sw.js") {
				continue
			}
			if err := writeFile(filepath.Join(dir, name), data); err != nil {
				return err
			}
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); name != version && len(name) == len(version) && strings.HasPrefix(name, versionPrefix) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
	}
	return err
}

// writeFile replaces a file in one step, so that no reader sees half of it.
func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(name+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(name+".part", name)
}
