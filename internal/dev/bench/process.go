package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

func (b *bench) process(ctx context.Context) error {
	db, rules, err := b.tables(ctx)
	if err != nil {
		return err
	}
	defer db.Close()

	for _, target := range []struct {
		position          string
		milliseconds, mib float64
	}{{"20,24,26/22,25,28 c", 50, 64}, {"start", 100, 100}} {
		what := fmt.Sprintf("analyze %q, whole process", target.position)
		p, err := rules.ParsePosition(target.position)
		if err == nil {
			_, err = db.Probe(p)
		}
		if err != nil {
			b.report(what, "not measured: "+err.Error())
			continue
		}
		runs := make([]usage, 11)
		for i := range runs {
			if runs[i], err = measure(ctx, nil, b.program("analyze", b.DB, target.position)...); err != nil {
				return err
			}
		}
		slices.SortFunc(runs, func(a, b usage) int { return cmp.Compare(a.Time, b.Time) })
		median := runs[len(runs)/2]
		b.atMost(what, "%.0f ms", 1000*median.Time.Seconds(), target.milliseconds)
		b.memory("  its peak memory", median, target.mib)
	}
	return nil
}
