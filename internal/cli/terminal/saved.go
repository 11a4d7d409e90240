package terminal

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/text/record"
)

// Game is a game and the file that keeps it.
type Game struct {
	Setup
	record *record.Record // without the tags that Setup holds
	path   string
	saved  string // what the file holds; empty before the first save
	wanted bool   // the file was asked for, and so is written even before a move
}

// NewGame returns a game against level hard, in which the person acts first. It is
// saved under a new name in the user's data directory.
func NewGame(start game.State, seed uint64) *Game {
	return newGame(&record.Record{Start: start, Tags: []record.Tag{{Name: "Date", Value: time.Now().Format(time.DateOnly)}}}, seed)
}

func newGame(played *record.Record, seed uint64) *Game {
	name := time.Now().Format("2006-01-02-150405-") + strings.ToLower(rand.Text()[:4]) + ".txt"
	setup := Setup{Person: played.End().Actor(), Computer: engine.Player{Level: engine.Hard}, Seed: seed}
	return &Game{Setup: setup, record: played, path: filepath.Join(gamesDir(), name)}
}

func gamesDir() string { return filepath.Join(files.DataDir(), "games") }

// Rules returns the game's rule set.
func (g *Game) Rules() game.Rules { return g.record.Start.Rules() }

// Resume reads a file of one game; the path "last" is the newest in the data directory.
// rules and seed stand in for missing tags. Play goes on in the same file only if
// this package wrote it as it stands, so that nobody's comments are written over.
func Resume(path string, rules game.Rules, seed uint64) (g *Game, err error) {
	if path == "last" {
		saved, err := SavedGames()
		if err != nil {
			return nil, err
		}
		path = saved[0]
	}
	file, err := textfile.Open(path, strings.NewReader("")) // standard input is for the moves
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for played, err := range record.Read(file, rules) {
		if err == nil && g != nil {
			err = badinput.Errorf("there is more than one game: copy the one to resume into a file of its own")
		} else if err == nil {
			played.Reopen()
			g = newGame(played, seed)
			err = g.takeTags()
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", files.Name(path), err)
		}
	}
	if text := g.text(); holds(path, text) {
		g.path, g.saved = path, text
	}
	return g, nil
}

func holds(path, text string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(text)) {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && string(content) == text
}

// SavedGames returns the files of the games in the data directory, newest first. It is an error if there are none.
func SavedGames() (paths []string, err error) {
	entries, _ := os.ReadDir(gamesDir())
	saved := map[string]time.Time{}
	for _, entry := range slices.Backward(entries) {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".txt" {
			path := filepath.Join(gamesDir(), entry.Name())
			paths, saved[path] = append(paths, path), info.ModTime()
		}
	}
	if len(paths) == 0 {
		return nil, badinput.Errorf("there is no saved game in %s", gamesDir())
	}
	slices.SortStableFunc(paths, func(a, b string) int { return saved[b].Compare(saved[a]) })
	return paths, nil
}

// SaveIn names the file that keeps the game from now on, which must not hold another.
func (g *Game) SaveIn(path string) error {
	if path == g.path {
		return nil
	}
	if err := (cli.Writable{Formats: []string{"txt"}}).Check(path); err != nil {
		return err
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(err, badinput.Errorf("%s already exists: choose another name, or go on with it by --resume", path))
	}
	g.path, g.saved, g.wanted = path, "", true
	return nil
}

// save brings the file up to date. It leaves one alone that has been changed by
// somebody else, such as a second sitting at the same game.
func (g *Game) save() error {
	text := g.text()
	if text == g.saved || g.saved == "" && len(g.record.Turns) == 0 && !g.wanted {
		return nil
	}
	if _, err := os.Stat(g.path); err == nil && !holds(g.path, g.saved) {
		return fmt.Errorf("%s has been changed by something else", g.path)
	}
	if filepath.Dir(g.path) == gamesDir() {
		if err := os.MkdirAll(gamesDir(), 0o777); err != nil {
			return err
		}
	}
	err := files.Write(g.path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
	if err == nil {
		g.saved = text
	}
	return err
}

func (g *Game) text() string { return g.tagged().String() }
