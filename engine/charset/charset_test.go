package charset

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestShortNamesSurviveEveryEncoding(t *testing.T) {
	simplified := []string{"独立钻石", "十字架", "十", "金字塔", "我的布局", "蝴蝶", "长城", "熊猫", "第3关", "爱心", "風車"}
	traditional := []string{"獨立鑽石", "十字架", "十", "金字塔", "我的佈局", "蝴蝶", "長城", "熊貓", "第3關", "檯燈", "鑽"}
	western := []string{"Français", "Größe", "é", "Cœur “d’or”", "Pirámide pequeña"}
	all := append(append(append([]string{"Крест", "🙂"}, simplified...), traditional...), western...)
	for _, c := range []struct {
		encoding encoding.Encoding
		names    []string
	}{
		{simplifiedchinese.GBK, simplified}, {traditionalchinese.Big5, traditional}, {charmap.Windows1252, western},
		{unicode.UTF8, all}, {unicode.UTF8BOM, all},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), all}, {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), all},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), all}, {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), all},
	} {
		for _, name := range c.names {
			text := "[" + name + "]\r\n2211122\r\n"
			data, err := c.encoding.NewEncoder().Bytes([]byte(text))
			if got := Decode(data); err != nil || got != text {
				t.Errorf("%v: %q read as %q (%v)", c.encoding, text, got, err)
			}
		}
	}
}
