// Package charset reads text in whatever encoding it was saved: UTF-8, UTF-16,
// or the old Windows code pages for Chinese and for western Europe.
package charset

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf "golang.org/x/text/encoding/unicode"
)

// Decode turns a file into text, without its byte order mark.
func Decode(data []byte) string {
	return strings.TrimPrefix(Detect(data)(data), "\ufeff")
}

// Detect guesses the encoding of a sample, and returns its decoder.
func Detect(sample []byte) func([]byte) string {
	chosen := detect(sample)
	return func(data []byte) string { return decode(chosen, data) }
}

func decode(e encoding.Encoding, data []byte) string {
	// Decoders replace what they cannot read, and so never fail.
	text, _ := e.NewDecoder().Bytes(data)
	return string(text)
}

func detect(data []byte) encoding.Encoding {
	var zeros [2]int // UTF-16 gives each ASCII character a zero byte, on one side
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(data)/8+4*zeros[0]:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(data)/8+4*zeros[1]:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")), utf8.Valid(data) && !hasOddLetters(data):
		return utf.UTF8
	}
	data = data[:min(len(data), 64<<10)]
	gbk := likeness(data, simplifiedchinese.GB18030, gbkRank)
	big5 := likeness(data, traditionalchinese.Big5, big5Rank)
	switch utf8, western := utf8Likeness(data), westernLikeness(data); max(gbk, big5, utf8, western) {
	case utf8:
		return utf.UTF8
	case gbk:
		return simplifiedchinese.GB18030
	case big5:
		return traditionalchinese.Big5
	}
	return charmap.Windows1252
}

// hasOddLetters spots a short Chinese text that is valid UTF-8 by chance, as
// GBK's 十 and 石 are: it then reads as phonetic signs and loose accents.
func hasOddLetters(data []byte) bool {
	return bytes.ContainsFunc(data, func(r rune) bool { return r >= 0x250 && r < 0x300 }) &&
		!bytes.ContainsFunc(data, func(r rune) bool { return r >= 0x800 })
}

// familiar are characters that names and comments of games are mostly made of.
// They decide between GBK and Big5 when the bytes make sense in both.
const familiar = "的一是不了在有我你他这這中大小来來上下个個到为為和也可以后後前么麼多少好新老第二三四五六七八九十" +
	"棋子盘盤局谱譜黑白手步胜勝负負败敗必杀殺防守攻活冲衝眠禁连連珠开開变變化题題解答案例图圖形字点點" +
	"独獨立钻鑽石金塔架箭头頭灯燈台檯壁炉爐菱方角边邊心星月花山水火日天圆圓环環英法国國式古孔明" +
	"布佈关關卡级級难難易简簡单單初高入门門经經典标標准準练練习習测測试試自定义義名称稱飞飛机機船房" +
	"蝴蝶龙龍虎马馬鱼魚鸟鳥猫貓狗兔熊龟龜蛇树樹叶葉云雲雪风風车車桥橋城剑劍伞傘钟鐘爱愛宝寶"

// likeness scores data as text in a two-byte encoding, whose rank says how
// common the character with a given code is.
func likeness(data []byte, e encoding.Encoding, rank func(code int) int) int {
	score := 0
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		pair := data[i:min(i+2, len(data))]
		i++
		switch r, _ := utf8.DecodeRuneInString(decode(e, pair)); {
		case r == utf8.RuneError || len(pair) < 2:
			score -= 8
		case strings.ContainsRune(familiar, r):
			score += 5
		case unicode.Is(unicode.Han, r):
			score += rank(int(pair[0])<<8 | int(pair[1]))
		case r >= 0x3000 && r <= 0x3011 || r >= 0xff01 && r <= 0xff5e: // Chinese punctuation
			score += 2
		}
	}
	return score
}

// Both code pages put their few thousand everyday characters first.

func gbkRank(code int) int {
	if code >= 0xb0a1 && code <= 0xd7f9 && code&0xff >= 0xa1 {
		return 2
	}
	return -1
}

func big5Rank(code int) int {
	if code >= 0xa440 && code <= 0xc67e {
		return 2
	}
	return -1
}

// utf8Likeness lets UTF-8 with a damaged character or two stay UTF-8.
func utf8Likeness(data []byte) int {
	score := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			score -= 8
		} else if r >= 0x800 {
			score += 5
		}
	}
	return score
}

// westernLikeness counts on accents standing among plain characters, where the
// bytes of Chinese come in runs.
func westernLikeness(data []byte) int {
	text := []rune(" " + decode(charmap.Windows1252, data) + " ")
	plain := func(i int) bool { return text[i] < utf8.RuneSelf }
	inWord := func(i int) bool { return plain(i) && unicode.IsLetter(text[i]) }
	score := 0
	for i, r := range text {
		switch {
		case plain(i):
		case strings.ContainsRune("\u00a0‘’“”–—…×°", r),
			unicode.IsLetter(r) && (plain(i-1) && plain(i+1) || inWord(i-1) || inWord(i+1)):
			score++
		default:
			score -= 5
		}
	}
	return score
}

// Fold turns full-width characters into their plain twins, and drops the
// invisible ones that copying from a page brings along.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r), unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
}

// Lines splits text at any kind of line end.
func Lines(text string) []string {
	ends := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	return strings.Split(ends.Replace(text), "\n")
}
