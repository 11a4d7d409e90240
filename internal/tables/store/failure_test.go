package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/senet/senet/internal/base/must"
)

func TestAFailedReadIsNotDamage(t *testing.T) {
	v := newVictim(t, "standard", "2v1-000")
	r := must.Get(v.db.OpenPart(v.part))
	r.Close() // after which the system refuses every read
	failures := []error{r.Chunk(0, make([]uint16, ChunkCells))}
	for _, cause := range []error{syscall.EIO, syscall.ESTALE, syscall.EACCES} {
		err := &fs.PathError{Op: "stat", Path: v.path(valueLog), Err: cause}
		if leadsNowhere(err) {
			t.Errorf("%v counts as a missing file", cause)
		}
		failures = append(failures, v.db.explain(v.part.ID(), err))
	}
	for _, err := range failures {
		if err == nil || errors.Is(err, ErrDamaged) || errors.Is(err, ErrMissing) || !strings.HasPrefix(err.Error(), "cannot read table 2v1") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFileSystemWithoutLocksIsNamed(t *testing.T) {
	for cause, want := range map[error]bool{syscall.ENOLCK: true, syscall.ENOSYS: true, syscall.EOPNOTSUPP: true, syscall.EROFS: false} {
		err := folder{root: "db"}.cannotLock(&fs.PathError{Op: "flock", Path: "db/x.lock", Err: cause})
		if strings.Contains(err.Error(), "db has no file locks") != want {
			t.Errorf("%v gave %v", cause, err)
		}
	}
}

func TestAPartCanBeReadWhileItIsReplaced(t *testing.T) {
	v := newVictim(t, "standard", "1v1-000")
	var reader sync.WaitGroup
	for range 20 {
		reader.Go(func() {
			for range 30 {
				if cells, err := readAll(v.db, v.part); err != nil || !slices.Equal(cells, v.want) {
					t.Errorf("got wrong cells, or %v", err)
				}
			}
		})
		writeMadeUp(t, v.db, v.part)
		reader.Wait()
	}
	if left := names(v.db.Dir()); len(left) != 1 {
		t.Errorf("left %v", left)
	}
}

func TestAFolderWhoseNameIsCutIsListedByItsManifests(t *testing.T) {
	long := "standard" + strings.Repeat(",some-option", 30)
	one, other := folderName(long+",a", 1), folderName(long+",b", 2)
	if len(one) > maxFolderName || one == other || !isRulesFolder(one) || !strings.HasSuffix(one, ",some-option~0000000000000001") {
		t.Errorf("the folders are %s and %s", one, other)
	}
	dir := t.TempDir()
	if err := os.MkdirAll(folder{root: dir, name: one}.path("1v1-000"), 0o777); err != nil {
		t.Fatal(err)
	}
	if all, err := RuleSets(dir); len(all) > 0 || err == nil || !strings.Contains(err.Error(), "name them with --rules") {
		t.Errorf("with no manifest: %v, %v", all, err)
	}
}
