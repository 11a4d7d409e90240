package lobby

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/senet/senet/internal/base/files"
)

var errNoSoundCopy = errors.New("neither copy in its file passes its checksum")

// load brings back every room that is sound, and tells warn of each that is not.
func (l *Lobby) load(warn func(error)) error {
	codes, version1, err := l.store.list()
	if err != nil {
		return err
	}
	aside := sync.OnceValues(l.store.newAside)
	for _, code := range codes {
		if err := l.loadRoom(code, aside, warn); err != nil {
			return err
		}
	}
	if lost := len(codes) - len(l.rooms); lost > 0 {
		warn(fmt.Errorf("online tables: %d came back, and %d did not", len(l.rooms), lost))
	}
	l.adoptVersion1(version1, warn)
	return nil
}

// loadRoom fails only for a newer format. aside gives the folder for damaged files.
func (l *Lobby) loadRoom(code string, aside func() (string, error), warn func(error)) error {
	contents, err := l.store.read(code)
	if err != nil { // which is no sign of damage: the next start may read it
		warn(fmt.Errorf("online table %s cannot be read, and its file is left alone: %w", code, err))
		return nil
	}
	// setAside has place put the file among the damaged ones, and says how that went.
	setAside := func(place func(path string) error) string {
		dir, err := aside()
		if err == nil {
			err = place(filepath.Join(dir, code+roomSuffix))
		}
		if err != nil {
			return fmt.Sprintf("its file could not be set aside: %v", err)
		}
		return "its file is set aside in " + dir
	}

	file := l.store.file(code)
	value, damaged := file.parse(contents)
	s, err := sitting{}, errNoSoundCopy
	if value != nil {
		s, err = decodeSitting(value)
	}
	if errors.Is(err, errNewerFormat) {
		return err
	} else if err != nil {
		warn(fmt.Errorf("online table %s is damaged, and did not come back (%w); %s", code, err,
			setAside(func(path string) error { return os.Rename(file.path, path) })))
		return nil
	}
	if damaged {
		warn(fmt.Errorf("online table %s is damaged, but came back from a sound copy; %s", code, setAside(func(path string) error {
			err := files.Replace(path, path+draftSuffix, 0o600, func(w io.Writer) error {
				_, err := w.Write(contents)
				return err
			})
			if err == nil {
				_ = file.save(value) // if this cannot mend the file, the next move does
			}
			return err
		})))
	}
	l.rooms[code] = &room{code: code, file: file, sitting: s}
	return nil
}
