// Package assets holds the data that is compiled into Stonepeg's programs.
package assets

import "embed"

// Words holds every phrase that a player reads, in words/*.tsv. A line is a
// key, then its English, Simplified Chinese and Traditional Chinese, between
// tabs. {0}, {1} and so on stand for the phrase's arguments, and a line that
// starts with # is a comment.
//
//go:embed words/*.tsv
var Words embed.FS
