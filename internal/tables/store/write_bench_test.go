package store

import (
	"os"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

func BenchmarkWrite(b *testing.B) {
	for _, id := range []string{"2v1-001", "4v3-004"} {
		b.Run(id, func(b *testing.B) {
			db, part := Open(b.TempDir(), senet.Rules{}), partNamed("standard", id)
			cells, claim := madeUp(part), must.Get(db.TryClaim(part))
			defer claim.Release()
			b.SetBytes(2 * part.Positions())
			for b.Loop() {
				if err := claim.Write(b.Context(), cells, part.Table.Lanes, 2, Meta{}); err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				_ = os.RemoveAll(db.path(id))
				b.StartTimer()
			}
		})
	}
}
