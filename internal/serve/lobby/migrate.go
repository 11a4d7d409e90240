package lobby

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"
)

// savesAtOnce lets the disk sync many new files together.
const savesAtOnce = 16

// adoptVersion1 takes in the rooms of a version 1 store, which has these files. It writes
// nothing, so that their players have them back even on a full disk.
func (l *Lobby) adoptVersion1(names []string, warn func(error)) {
	if len(names) == 0 {
		return
	}
	found := scanBadger(l.store.dir, names)
	for _, err := range slices.Concat(found.unread, found.damage) {
		warn(fmt.Errorf("online tables of version 1: %w", err))
	}
	if len(found.unread) > 0 {
		// What is missing may be any room's latest turns, and the next start may read it.
		warn(errors.New("online tables of version 1: none came back, and their files are left alone"))
		return
	}
	back, lost := 0, 0
	for code, writes := range found.writes {
		if l.store.holds(code) {
			continue // from a migration that was cut short, and perhaps played on since
		}
		switch s, index := latestSound(writes); {
		case index < 0:
			lost++
			warn(fmt.Errorf("online table %s is damaged, and did not come back", code))
		case !writes[index].deleted:
			back++
			l.rooms[code] = &room{code: code, file: l.store.file(code), sitting: s}
			if index > 0 {
				warn(fmt.Errorf("online table %s is damaged, and came back as it was earlier", code))
			} else if writes[index].unchecked {
				warn(fmt.Errorf("online table %s came back from a damaged file: its game is legal, but has no checksum to confirm it", code))
			}
		}
	}
	l.version1 = names
	if len(found.damage) > 0 || lost > 0 {
		warn(fmt.Errorf("online tables of version 1: %d came back, and at least %d did not; "+
			"the damage may have taken other tables, or last turns, without trace; the files will be kept in %s", back, lost, filepath.Join(l.store.dir, asideName)))
	}
}

// latestSound sorts one room's writes, latest first, and returns the index of the first that
// closes the room or can be played through, or -1.
func latestSound(writes []badgerWrite) (sitting, int) {
	slices.SortStableFunc(writes, func(a, b badgerWrite) int { return cmp.Compare(b.version, a.version) })
	for i, write := range writes {
		if s, err := decodeSitting(write.value); err == nil || write.deleted {
			return s, i
		}
	}
	return sitting{}, -1
}

// finishMigration gives each adopted room its file, and only then sets the old store aside.
// It can be tried again after any failure. The caller holds l.mu.
func (l *Lobby) finishMigration() error {
	if len(l.version1) == 0 {
		return nil
	}
	saves, failed := errgroup.WithContext(context.Background())
	saves.SetLimit(savesAtOnce)
	for _, r := range l.rooms {
		if failed.Err() == nil {
			saves.Go(r.saveIfNew)
		}
	}
	if err := saves.Wait(); err != nil {
		return err
	}
	aside, err := l.store.newAside()
	if err != nil {
		return err
	}
	for ; len(l.version1) > 0; l.version1 = l.version1[1:] {
		if err := os.Rename(filepath.Join(l.store.dir, l.version1[0]), filepath.Join(aside, l.version1[0])); err != nil {
			return err
		}
	}
	return l.store.sync()
}
