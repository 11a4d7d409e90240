package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/solving/verify"
)

func (b *bench) threads(ctx context.Context) error {
	one, oneDigest, err := b.solveAndDigest(ctx, 1)
	if err != nil {
		return err
	}
	two, twoDigest, err := b.solveAndDigest(ctx, 2)
	if err != nil {
		return err
	}
	speedUp := one.Time.Seconds() / two.Time.Seconds()
	b.check(fmt.Sprintf("two threads against one (%.2f s and %.2f s)", two.Time.Seconds(), one.Time.Seconds()),
		fmt.Sprintf("%.2f times", speedUp), "at least 1.7 times", speedUp >= 1.7)
	b.check("  digest of the values on one thread", oneDigest, "= "+twoDigest+" on two", oneDigest == twoDigest)

	if simd.Kernels && simd.AVX512 {
		narrow, narrowDigest, err := b.solveAndDigest(ctx, 2, "SENET_NOAVX512=1")
		if err != nil {
			return err
		}
		b.check(fmt.Sprintf("  digest of the values without AVX-512 (%.2f s)", narrow.Time.Seconds()), narrowDigest, "= "+twoDigest+" on two", narrowDigest == twoDigest)
	}
	plain, plainDigest, err := b.solveAndDigest(ctx, 2, "SENET_NOASM=1")
	if err != nil {
		return err
	}
	b.check(fmt.Sprintf("  digest of the values in pure Go (%.2f s)", plain.Time.Seconds()), plainDigest, "= "+twoDigest+" on two", plainDigest == twoDigest)
	return nil
}

// solveAndDigest solves from nothing, and makes one digest of the tables' digests.
func (b *bench) solveAndDigest(ctx context.Context, threads int, environment ...string) (used usage, digest string, err error) {
	rules, err := b.board()
	if err != nil {
		return used, "", err
	}
	dir := filepath.Join(b.dir, "digested")
	defer os.RemoveAll(dir)
	if used, err = b.solve(ctx, dir, rules, b.Pieces, threads, environment...); err != nil {
		return used, "", err
	}
	reports, err := verify.Senet(ctx, dir, rules, verify.Options{Threads: 2, Progress: func(int64, int64, string) {}})
	sum := sha256.New()
	for _, table := range reports {
		if len(table.Faults) > 0 {
			return used, "", errors.New(table.Faults[0].Cause)
		}
		fmt.Fprintln(sum, table.Table, table.Digest)
	}
	return used, fmt.Sprintf("%.6x", sum.Sum(nil)), err
}
