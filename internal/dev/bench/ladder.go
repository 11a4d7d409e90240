package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/senet"
)

// awkward are rule sets under which best play drags on, or hardly gains from a lead.
var awkward = []string{
	"standard,enemy-blockade,no-corners,backward,safe=28+29+30,pass26,last-steps",
	"jequier,exit=any,home=11,back-from=30",
	"seven,home=21",
	"kendall,again=1+2+3+4",
	"blank=6,again=1+2+3+4,lost-again,safe=26+28+29,back-one,last-steps,exit=on-30,home=21",
}

// ladder holds hard, with no tables, to what a person would notice.
func (b *bench) ladder(ctx context.Context) error {
	for _, rules := range b.ladderRules() {
		if err := b.climb(ctx, rules); err != nil {
			return err
		}
	}
	return nil
}

// ladderRules returns --rules unless that is standard, or else so many drawn --sets. With neither, it
// has the named rule sets, the awkward ones, and twenty drawn.
func (b *bench) ladderRules() (sets []game.Rules) {
	if b.Rules != (game.Rules{}) {
		return []game.Rules{b.Rules}
	}
	if b.Sets == 0 {
		for _, named := range senet.Names() {
			sets = append(sets, must.Get(game.ParseRules(named.Name)))
		}
		for _, text := range awkward {
			sets = append(sets, must.Get(game.ParseRules(text)))
		}
	}
	random := seeded.Rand(2)
	for range cmp.Or(b.Sets, 20) {
		sets = append(sets, game.FromSenet(family.ForTesting(random, "pieces=5")))
	}
	return sets
}

func (b *bench) climb(ctx context.Context, rules game.Rules) error {
	const ahead, shortGame, dragging, lengthGames = 0.55, 300, 1.5, 40
	e, err := engine.Open(engine.Options{Rules: rules, Net: b.Net, Threads: 1})
	if err != nil {
		return err
	}
	defer e.Close()
	fmt.Fprintln(b.console.Out, rules.Short())
	r := rungs{ctx: ctx, engine: e}
	for _, weak := range []engine.Level{engine.Random, engine.Medium} {
		mark := r.play(engine.Positional, weak, 2*b.Games, 0)
		hard := r.playUntilAbove(weak, mark.Win, b.Games)
		if r.err != nil {
			return r.err
		}
		b.check("  hard against "+string(weak), shareText(hard), fmt.Sprintf("positional's %.1f%%", 100*mark.Win),
			hard.Win+math.Hypot(hard.Margin, mark.Margin) >= mark.Win)
	}
	hard := r.playUntilAbove(engine.Positional, ahead, b.Games)
	usual, own := r.play(engine.Positional, engine.Positional, 10*lengthGames, 0), r.play(engine.Hard, engine.Hard, lengthGames, 0)
	if r.err != nil {
		return r.err
	}
	b.check("  hard against positional", shareText(hard), fmt.Sprintf("at least %.0f%%", 100*ahead), hard.Win >= ahead)
	b.atMost("  moves in a game of hard against itself", "%.0f", own.Moves, max(dragging*usual.Moves, shortGame))
	return nil
}

func shareText(r match.Result) string { return fmt.Sprintf("%.1f%% ± %.1f", 100*r.Win, 100*r.Margin) }

// rungs plays matches between levels, until one fails.
type rungs struct {
	ctx    context.Context
	engine *engine.Engine
	err    error
}

func (r *rungs) play(first, second engine.Level, games int, seed uint64) match.Result {
	duel := match.Duel{Start: r.engine.Rules().Start()}
	for i, level := range [...]engine.Level{first, second} {
		duel.Players[i] = match.Computer(string(level), r.engine, engine.Player{Level: level})
	}
	result, err := duel.Play(r.ctx, match.Options{Games: games, Seed: seed, Threads: runtime.GOMAXPROCS(0)})
	if r.err = cmp.Or(r.err, err); err != nil {
		return match.Result{}
	}
	return *result
}

// playUntilAbove has hard play in batches, until its share is above a mark by more than its margin or it has played so many games.
func (r *rungs) playUntilAbove(other engine.Level, mark float64, games int) (all match.Result) {
	const batch = 200
	var wins, squares float64
	for n := 1; r.err == nil && all.Games < games && all.Win-all.Margin <= mark; n++ {
		one := r.play(engine.Hard, other, batch, uint64(n))
		wins, squares = wins+one.Win, squares+one.Margin*one.Margin
		all = match.Result{Games: n * batch, Win: wins / float64(n), Margin: math.Sqrt(squares) / float64(n)}
	}
	return all
}
