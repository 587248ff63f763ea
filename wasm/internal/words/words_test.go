package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/traditionalchinese"
)

func TestEveryPhraseIsInEveryLanguage(t *testing.T) {
	slots := func(phrase string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(phrase, -1))))
	}
	seen := map[string]bool{}
	for _, row := range rows() {
		if len(row) != 1+len(Languages) || slices.Contains(row, "") || seen[row[0]] {
			t.Errorf("%q is incomplete, or there twice", row)
			continue
		}
		seen[row[0]] = true
		for _, chinese := range row[2:] {
			if !slices.Equal(slots(chinese), slots(row[1])) {
				t.Errorf("%s: %q does not take the arguments of %q", row[0], chinese, row[1])
			}
			if chinese == row[1] && regexp.MustCompile(`[a-z]{4}`).MatchString(chinese) {
				t.Errorf("%s is not translated", row[0])
			}
		}
		for _, r := range row[3] {
			if _, err := traditionalchinese.Big5.NewEncoder().String(string(r)); err != nil && unicode.Is(unicode.Han, r) {
				t.Errorf("%s: %c is not a traditional character", row[0], r)
			}
		}
	}
}

// quotedWords lists the quoted words of the source that could be keys.
func quotedWords(t *testing.T) map[string]bool {
	t.Helper()
	quoted := map[string]bool{}
	files, _ := filepath.Glob("../../../site/*.[hj][ts]*")
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile("[\"`]([a-z][a-zA-Z0-9.-]*)[\"`$]").FindAllSubmatch(source, -1) {
			quoted[string(match[1])] = true
		}
	}
	return quoted
}

// A key is written out whole, or up to a dot with the rest added at run time.
func TestTheSourceAndThePhrasesAgree(t *testing.T) {
	book, quoted := Open("en"), quotedWords(t)
	groups := map[string]bool{}
	for key := range book {
		group, _, _ := strings.Cut(key, ".")
		groups[group] = true
		used := quoted[key] || quoted[strings.TrimSuffix(key, ".one")]
		for i := range key {
			used = used || key[i] == '.' && quoted[key[:i+1]]
		}
		if !used {
			t.Errorf("%s is never used", key)
		}
	}
	for word := range quoted {
		group, rest, _ := strings.Cut(word, ".")
		isFile := slices.Contains([]string{"js", "json", "html", "ini", "png", "wasm.gz"}, rest)
		if _, ok := book[word]; !ok && groups[group] && rest != "" && !isFile && !strings.HasSuffix(word, ".") {
			t.Errorf("%s has no phrase", word)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	book := Book{"left": "{0} pegs, {1}", "left.one": "{0} peg, {1}"}
	if got := book.T("left", "{1}", "x") + "; " + book.T("left", 1, "y"); got != "{1} pegs, x; 1 peg, y" {
		t.Errorf("got %q", got)
	}
}
