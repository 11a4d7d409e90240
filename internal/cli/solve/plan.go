package solve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
)

type planCommand struct{ scope }

func (*planCommand) Help() string {
	return `Each part comes after those that it needs; "solve --rules RULES --part ID" solves it. Under backward a whole table is one part.

Examples:

	solve plan --pieces 7
	solve plan --rules seven --full --json
	solve plan --rules standard --rules standard,enemy-blockade --full

With --json, for each part:

    rules, id      what to give to --rules and --part
    needs          the IDs that must be solved first
    positions      how many it holds
    memory, disk   bytes, erring on the high side
    solved         whether the database has it`
}

type plannedPart struct {
	Rules     game.Rules `json:"rules"`
	ID        string     `json:"id"`
	Needs     []string   `json:"needs"`
	Positions int64      `json:"positions"`
	Memory    int64      `json:"memory"` // bytes
	Disk      int64      `json:"disk"`   // bytes
	Solved    bool       `json:"solved"`
}

func (p plannedPart) cells() []string {
	solved := "no"
	if p.Solved {
		solved = "yes"
	}
	return []string{p.Rules.Short(), p.ID, humanize.Comma(p.Positions), memorySize(p.Memory), diskSize(p.Disk), solved, strings.Join(p.Needs, " ")}
}

func (p *planCommand) Run(con *cli.Console, c *Command) error {
	var parts []plannedPart
	for _, ruleSet := range c.ruleSets() {
		k := kindOf(ruleSet)
		if slices.ContainsFunc(c.ruleSets(), func(other game.Rules) bool { return k.within(kindOf(other)) }) {
			continue
		}
		planned, err := k.plan(con, c, p)
		if err != nil {
			return err
		}
		parts = append(parts, planned...)
	}
	var sum plannedPart
	for _, part := range parts {
		sum.Positions, sum.Disk, sum.Memory = sum.Positions+part.Positions, sum.Disk+part.Disk, max(sum.Memory, part.Memory)
	}
	total := fmt.Sprintf("%s, %s positions, up to %s of disk; the largest part needs %s of memory",
		english.Plural(len(parts), "part", ""), humanize.Comma(sum.Positions), diskSize(sum.Disk), memorySize(sum.Memory))
	return list(con, c, parts, "rules\tpart\tpositions\tmemory\tdisk\tsolved\tneeds", total)
}

func (s squares) within(wider kind) bool {
	other, ok := wider.(squares)
	return ok && other.rules.Movement() == s.rules.Movement() && other.rules.Pieces() > s.rules.Pieces()
}

func (s squares) plan(con *cli.Console, c *Command, p *planCommand) ([]plannedPart, error) {
	plan, err := p.plan(con, s.rules)
	if err != nil {
		return nil, err
	}
	return describe(plan, store.Open(c.DB, s.rules)), nil
}

func describe(plan runner.Plan, db *store.DB) []plannedPart {
	parts := make([]plannedPart, len(plan.Jobs))
	jobOf := map[index.Part]string{}
	for i, job := range plan.Jobs {
		alone := runner.Plan{Rules: plan.Rules, Jobs: plan.Jobs[i : i+1]}
		cost, needs := alone.Cost(), []string{}
		for _, need := range job.Needs {
			needs = append(needs, jobOf[need])
		}
		parts[i] = plannedPart{game.FromSenet(plan.Rules), job.ID(), slices.Compact(needs), cost.Positions, cost.Memory, cost.Disk, len(alone.Remaining(db).Jobs) == 0}
		for _, part := range job.Parts {
			jobOf[part] = parts[i].ID
		}
	}
	return parts
}
