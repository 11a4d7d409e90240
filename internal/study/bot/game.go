package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// MaxMovesReply is the most bytes in a reply to moves, which has room for some 30,000 positions.
const MaxMovesReply = 1 << 20

// Game is an app's own rules: a program that answers start and moves. It implements lookahead.Game,
// with a copy of the program for each caller that asks at the same time.
type Game struct {
	command string
	timeout time.Duration
	start   senet.Position

	mu   sync.Mutex
	idle []*program
}

// OpenGame runs a command, as Start does, and asks for its first position. The caller must Close the Game.
func OpenGame(ctx context.Context, command string, timeout time.Duration) (*Game, error) {
	g := &Game{command: command, timeout: timeout}
	return g, g.ask(ctx, []string{"start"}, func(_ int, reply string) (err error) {
		if g.start, err = parsePosition(reply); err == nil && g.start.Over() {
			err = errors.New("that game is already over")
		}
		return err
	})
}

// Close ends every copy of the program. No call may be in progress.
func (g *Game) Close() {
	var copies sync.WaitGroup
	for _, p := range g.idle {
		copies.Go(func() { p.Close() })
	}
	copies.Wait()
}

// Start implements lookahead.Game.
func (g *Game) Start() senet.Position { return g.start }

// Expand implements lookahead.Game. The choices of a throw are all different, and in an order of their own.
func (g *Game) Expand(ctx context.Context, positions []senet.Position, outcomes []lookahead.Outcomes) error {
	if len(positions) == 0 {
		return nil
	}
	requests := make([]string, len(positions), len(positions)+1)
	for i, p := range positions {
		requests[i], outcomes[i].Turn = "moves "+lookahead.AnyBoard.Format(p), p.Turn
	}
	// Any reply to moves could pass for another's, so one of the other kind shows that they kept in step.
	return g.ask(ctx, append(requests, "start"), func(i int, reply string) (err error) {
		if i < len(positions) {
			if err = parseMoves(reply, &outcomes[i]); err == nil {
				return nil
			}
		}
		if p, notOne := parsePosition(reply); i == len(positions) && notOne != nil || i < len(positions) && p == g.start {
			return errors.New("it is out of step: each request must get exactly one line")
		}
		return err
	})
}

// ask has an idle copy answer some requests, or a new one. A copy that fails is ended.
func (g *Game) ask(ctx context.Context, requests []string, parse func(i int, reply string) error) error {
	p, err := g.borrow()
	if err != nil {
		return err
	}
	if err := p.exchange(ctx, requests, func(i int, reply string) error {
		if err := refusal(reply); err != nil {
			return err
		}
		if err := parse(i, reply); err != nil {
			return fmt.Errorf("answered %s: %w", usertext.Quote(reply), err)
		}
		return nil
	}); err != nil {
		p.Close()
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.idle = append(g.idle, p)
	return nil
}

func (g *Game) borrow() (*program, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if last := len(g.idle) - 1; last >= 0 {
		p := g.idle[last]
		g.idle = g.idle[:last]
		return p, nil
	}
	return startProgram(g.command, g.timeout, MaxMovesReply)
}

// parsePosition reads one that is spelt out, since the word start stands for none but a rule set's.
func parsePosition(text string) (senet.Position, error) {
	if !strings.Contains(text, "/") {
		return senet.Position{}, fmt.Errorf("%s is not a position, such as 20,24/22,25 c", usertext.Quote(strings.TrimSpace(text)))
	}
	return lookahead.AnyBoard.ParsePosition(strings.TrimSpace(text))
}

// parseMoves reads "WEIGHT: POSITION; POSITION | WEIGHT: …". Either list may end with its separator.
func parseMoves(reply string, o *lookahead.Outcomes) error {
	o.Throws, o.Positions = o.Throws[:0], o.Positions[:0]
	var total float64
	for throw := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(reply), "|"), "|") {
		t, err := parseThrow(throw, o)
		if err != nil {
			return fmt.Errorf("in throw %d, %w", len(o.Throws)+1, err)
		}
		o.Throws, total = append(o.Throws, t), total+t.Odds
	}
	if math.IsInf(total, 0) {
		return errors.New("the weights are too large to add up")
	}
	for i := range o.Throws {
		o.Throws[i].Odds /= total
	}
	return nil
}

// parseThrow appends the choices of one throw to o.Positions. Its Odds is the weight as written.
func parseThrow(text string, o *lookahead.Outcomes) (t lookahead.Throw, err error) {
	weight, list, found := strings.Cut(text, ":")
	if !found {
		return t, errors.New("there is no weight and colon before the positions")
	}
	weight, list = strings.TrimSpace(weight), strings.TrimSuffix(strings.TrimSpace(list), ";")
	if t.Odds, err = strconv.ParseFloat(weight, 64); err != nil || !(t.Odds > 0) {
		return t, fmt.Errorf("the weight %s is not a number above 0", usertext.Quote(weight))
	}
	if list == "" {
		return t, errors.New("there is no position: a lost throw leads to the one that it leaves")
	}
	t.First = len(o.Positions)
	for text := range strings.SplitSeq(list, ";") {
		p, err := parsePosition(text)
		if err != nil {
			return t, fmt.Errorf("position %d: %w", len(o.Positions)-t.First+1, err)
		}
		o.Positions = append(o.Positions, p)
	}
	choices := o.Positions[t.First:]
	slices.SortFunc(choices, func(a, b senet.Position) int {
		return cmp.Or(cmp.Compare(a.Turn, b.Turn), cmp.Compare(a.Mine, b.Mine), cmp.Compare(a.Theirs, b.Theirs))
	})
	t.End = t.First + len(slices.Compact(choices))
	o.Positions = o.Positions[:t.End]
	return t, nil
}
