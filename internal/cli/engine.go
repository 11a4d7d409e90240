package cli

import (
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/files"
)

// EngineFlags is everything that opens an engine, for a command to embed.
type EngineFlags struct {
	RulesFlag
	DBFlag
	ThreadsFlag
	Net    string `placeholder:"FILE" help:"A network or an opponent file from 'senet train', in place of the fitted or shipped one."`
	Book   string `placeholder:"FILE" xor:"book" help:"An opening book, in place of the shipped one."`
	NoBook bool   `xor:"book" help:"Skip the opening book."`
}

// Options returns what the flags ask for.
func (f EngineFlags) Options() engine.Options {
	return engine.Options{Rules: f.Rules, DB: f.DB, Net: f.Net, Fitted: files.FittedDir(), Book: f.Book, NoBook: f.NoBook, Threads: f.Threads}
}

// LimitFlags is --depth and --time, for a command to embed.
type LimitFlags struct {
	Depth int           `xor:"limit" min:"1" max:"20" placeholder:"D" help:"Search this many throws ahead, up to 20. 1 scores the positions straight after each move."`
	Time  time.Duration `xor:"limit" min:"1ns" max:"1h" placeholder:"100ms" help:"Search for this long, up to 1h."`
}

// Limits returns what the flags ask for, which is zero if neither was given.
func (f LimitFlags) Limits() engine.Limits { return engine.Limits{Depth: f.Depth, Time: f.Time} }

// NoiseFlag is --noise, for a command to embed.
type NoiseFlag struct {
	Noise float64 `min:"0" max:"1" placeholder:"SHARE" help:"Make this share of the level's choices at random, from 0 to 1."`
}
