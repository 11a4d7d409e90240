// Package standalone_test holds the engine to what a page or an app needs of it. CI also
// runs it as WebAssembly under Node, with the tag noembed.
package standalone_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/learn/nn"
)

func shipped(rules game.Rules) (files engine.Files) {
	read := func(path string) []byte { return must.Get(os.ReadFile(filepath.Join("../..", path))) }
	net, book := engine.ShippedFiles(rules)
	if files.Net = read(net); book != "" {
		files.Book = read(book)
	}
	return files
}

func TestFilesAsBytesChooseAMove(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		throw           int
		move            string
		source          engine.Source
	}{
		{"standard", "start", 3, "1x4", engine.Book},
		{"standard", "22,25/20,24,26 c", 1, "25x26", engine.Search},
		{"standard,safe=28", "22,25/20,24,26 c", 1, "25x26", engine.Search},
		{"standard", "22,25/26 c", 1, "25x26", engine.Table},
	} {
		rules := must.Get(game.ParseRules(c.rules))
		files := shipped(rules)
		e := must.Get(engine.Open(engine.Options{Rules: rules, Files: files}))
		clear(files.Net)
		clear(files.Book)
		state := must.Get(rules.ParsePosition(c.position)).Apply(game.Action{Number: c.throw})
		action := must.Get(e.Choose(t.Context(), state, engine.Player{Level: engine.Hard}, nil))
		value := must.Get(e.Value(t.Context(), state, engine.Limits{Depth: 2}))
		if action.String() != c.move || value.Source != c.source {
			t.Errorf("%s, %s: chose %s by the %s, want %s by the %s", rules, state, action, value.Source, c.move, c.source)
		}
	}
}

func TestALazyEngineFetchesOnlyWhatItNeedsAndTriesAgain(t *testing.T) {
	fetches, offline := 0, errors.New("offline")
	e := must.Get(engine.Open(engine.Options{Fetch: func(rules game.Rules) (engine.Files, error) {
		if fetches++; fetches == 1 {
			return engine.Files{}, offline
		}
		return shipped(rules), nil
	}}))
	for _, c := range []struct {
		position string
		level    engine.Level
		err      error
		fetches  int
	}{
		{"22,25/26 c", engine.Perfect, nil, 0},
		{"start", engine.Positional, nil, 0},
		{"22,25/20,24,26 c", engine.Hard, offline, 1},
		{"22,25/20,24,26 c", engine.Hard, nil, 2},
		{"start", engine.Hard, nil, 2},
	} {
		_, err := e.Rank(t.Context(), must.Get(e.Rules().ParsePosition(c.position)), engine.Player{Level: c.level}, nil)
		if !errors.Is(err, c.err) || fetches != c.fetches {
			t.Errorf("%+v: got %v after %d fetches", c, err, fetches)
		}
	}
}

// In WebAssembly no timer fires while a goroutine runs, unless it yields.
func TestASearchStopsPartWay(t *testing.T) {
	e := must.Get(engine.Open(engine.Options{NoBook: true, Threads: 1, Files: engine.Files{Net: shipped(game.Rules{}).Net}}))
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := e.Analyze(ctx, e.Rules().Start(), engine.Limits{Depth: engine.MaxDepth}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestWrongBytesAreRefusedByName(t *testing.T) {
	bell, mehen := must.Get(game.ParseRules("bell")), must.Get(game.ParseRules("mehen"))
	standard := shipped(game.Rules{})
	refused := func(want string, options engine.Options, files engine.Files) {
		t.Helper()
		options.Files = files
		if _, err := engine.Open(options); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want bad input that says %q", err, want)
		}
	}
	refused("the network is not a network", engine.Options{}, engine.Files{Net: []byte{}})
	refused("the network is damaged", engine.Options{}, engine.Files{Net: standard.Net[:1000]})
	refused("the network is too large", engine.Options{}, engine.Files{Net: make([]byte, 17<<20)})
	refused("the book is not a book", engine.Options{}, engine.Files{Net: standard.Net, Book: standard.Net})
	refused("the shipped bell.net", engine.Options{Rules: bell}, standard)
	refused("the book was built for other rules", engine.Options{Rules: bell}, engine.Files{Net: shipped(bell).Net, Book: standard.Book})
	refused("both as bytes", engine.Options{Net: "mine.net"}, standard)
	refused("not both", engine.Options{Fetch: func(game.Rules) (engine.Files, error) { return standard, nil }}, standard)
	refused("no use for a network", engine.Options{Rules: mehen}, standard)
	if !nn.Embedded {
		refused("standard.net", engine.Options{}, engine.Files{})
	}
	if runtime.GOARCH == "wasm" {
		refused("reads no database", engine.Options{DB: "tables"}, standard)
	}
}

func TestWebAssemblyLinksNoStoreNoMetricsAndNoFiles(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly starts no programs")
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-tags", "noembed", "-deps", "-f", "{{.ImportPath}} {{.EmbedFiles}}", "..")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	linked := string(must.Get(list.Output()))
	if !strings.Contains(linked, "senet/search") {
		t.Fatalf("the list lacks the search:\n%s", linked)
	}
	for _, heavy := range []string{"badger", "prometheus", "net/http", ".net", ".book"} {
		if strings.Contains(linked, heavy) {
			t.Errorf("the engine links %s", heavy)
		}
	}
}
