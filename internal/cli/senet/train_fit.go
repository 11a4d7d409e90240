package senet

import (
	"context"
	"os"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

// fit trains on from the network in use, and puts the result in its place if that wins a match between them.
func (c *trainCommand) fit(ctx context.Context, con *cli.Console, rules senet.Rules) error {
	holder, shipped, err := nn.InUse(files.FittedDir(), rules)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(files.FittedDir(), 0o777); err != nil {
		return err
	}
	path := nn.FittedPath(files.FittedDir(), rules)
	o, err := c.options(rules, path, fitTime)
	if err != nil {
		return err
	}
	if o.From == nil && c.Layers == nil {
		if o.From, o.Shipped = holder, shipped; holder.Wide() {
			o.From, o.Teacher = nn.ShippedNarrow(rules), holder
		}
	}
	network, status, err := c.learn(ctx, con, o)
	if err != nil {
		return err
	}
	a, progress := arena(con, o)
	match, err := a.Compare(ctx, network, holder, status.Games)
	if progress.Close(); err != nil {
		return stopped(err, status)
	}
	result := trained{Status: status, what: "a network for " + network.Purpose(), trial: &match}
	if match.Win-match.Margin > 0.5 {
		result.file, err = path, save(path, network, status, network.Purpose())
	} else {
		err = dropCheckpoint(path)
	}
	if err != nil {
		return err
	}
	return c.report(con, result)
}
