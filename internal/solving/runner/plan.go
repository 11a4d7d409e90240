package runner

import (
	"slices"

	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Job is what must be solved at once: one part or, where play can go far back, all
// the parts of a table.
type Job struct {
	Parts []index.Part
	Needs []index.Part // the other parts that its moves lead to

	// For a job of many parts, what each of them reads. It can do with those in memory, in turn.
	reads [][]index.Part
	// listed is the bytes that its moves take, if the plain solver is to list them all.
	listed int64
}

// jobFor returns the job that solves a part.
func jobFor(rules senet.Rules, part index.Part) (job Job) {
	job.Parts, job.Needs = solver.Needs(rules, part)
	if plainly, _ := solver.Plainly(rules, part.Table); plainly {
		job.listed = job.Positions() * plain.BytesEach
	} else if len(job.Parts) > 1 {
		for _, part := range job.Parts {
			job.reads = append(job.reads, solver.Reads(rules, part))
		}
	}
	return job
}

// stages returns the job once for each of its parts, with only the needs of that part.
func (j Job) stages() (stages []Job) {
	for _, reads := range j.reads {
		stages = append(stages, Job{Parts: j.Parts, Needs: reads})
	}
	return stages
}

// ID names the job by its first part.
func (j Job) ID() string { return j.Parts[0].ID() }

func (j Job) table() *index.Table { return j.Parts[0].Table }

// Positions returns how many the job solves.
func (j Job) Positions() (positions int64) {
	for _, part := range j.Parts {
		positions += part.Positions()
	}
	return positions
}

// Beside its rows a solve takes workingMemory, for the runtime and the compiled moves,
// and one byte in overheadShare more, for writing and for the pages at the ends of parts.
const (
	workingMemory = 64 << 20
	overheadShare = 24
)

// Memory returns the bytes that a process needs to do the job.
func (j Job) Memory() int64 {
	needs := arena.BytesOf(j.Needs...)
	if j.reads != nil {
		needs = 0
		for _, reads := range j.reads {
			needs = max(needs, arena.BytesOf(reads...))
		}
	}
	rows := arena.BytesOf(j.Parts...) + needs
	return workingMemory + rows + rows/overheadShare + 1 + j.listed
}

// roomForRows is the inverse of Job.Memory.
func roomForRows(memory int64) int64 {
	return (memory - workingMemory) * overheadShare / (overheadShare + 1)
}

// Plan is a list of jobs, each after those that it needs.
type Plan struct {
	Rules senet.Rules
	From  senet.Square // the lowest square on which its positions have a piece
	Jobs  []Job
}

// PlanPieces plans the tables of up to some pieces, for the positions with no piece
// behind a square. It widens that range to whole parts and to where play can lead.
func PlanPieces(rules senet.Rules, pieces int, from senet.Square) Plan {
	tables := index.Tables(rules, pieces)
	from = max(from, 1)
	for _, table := range tables {
		if table.Pieces() == tables[len(tables)-1].Pieces() {
			from = min(from, table.PartOf(table.RowsFrom(min(from, senet.Last+1))-1).Rearmost())
		}
	}
	wanted := index.PartSet{}
	for _, table := range tables {
		wanted.AddRows(table, table.Block(0, from))
	}
	return planAll(rules, wanted)
}

// PlanPosition plans the parts that play from p can reach.
func PlanPosition(rules senet.Rules, p senet.Position) Plan {
	wanted := index.PartSet{}
	if !p.Over() {
		table := index.Of(rules, p)
		wanted[table.PartOf(table.Row(p.Occupied()))] = true
	}
	return planAll(rules, wanted)
}

// PlanPart plans one part, without those that it needs.
func PlanPart(rules senet.Rules, part index.Part) Plan {
	return newPlan(rules, []Job{jobFor(rules, part)})
}

// planAll plans some parts and, in turn, all that they need.
func planAll(rules senet.Rules, wanted index.PartSet) Plan {
	jobs := map[index.Part]Job{}
	for queue := wanted.Sorted(); len(queue) > 0; queue = queue[1:] {
		if _, planned := jobs[queue[0]]; planned {
			continue
		}
		job := jobFor(rules, queue[0])
		for _, part := range job.Parts {
			jobs[part], wanted[part] = job, true
		}
		queue = append(queue, job.Needs...)
	}
	var ordered []Job
	for _, part := range wanted.Sorted() {
		if jobs[part].Parts[0] == part {
			ordered = append(ordered, jobs[part])
		}
	}
	return newPlan(rules, ordered)
}

func newPlan(rules senet.Rules, jobs []Job) Plan {
	plan := Plan{rules, senet.Last, jobs}
	for _, job := range jobs {
		if job.table().Pieces() == jobs[len(jobs)-1].table().Pieces() {
			plan.From = min(plan.From, job.Parts[len(job.Parts)-1].Rearmost())
		}
	}
	return plan
}

// Check returns why the solver cannot take one of the plan's tables, if it cannot.
func (p Plan) Check() error {
	for _, job := range p.Jobs {
		if _, err := solver.Plainly(p.Rules, job.table()); err != nil {
			return err
		}
	}
	return nil
}

// With returns the plan with the jobs of some more parts, but not what those need.
func (p Plan) With(parts []index.Part) Plan {
	jobs := slices.Clone(p.Jobs)
	for _, part := range parts {
		jobs = append(jobs, jobFor(p.Rules, part))
	}
	slices.SortFunc(jobs, func(a, b Job) int { return index.CompareParts(a.Parts[0], b.Parts[0]) })
	p.Jobs = slices.CompactFunc(jobs, func(a, b Job) bool { return a.Parts[0] == b.Parts[0] })
	return p
}

// Remaining returns the plan without the jobs whose parts db holds.
func (p Plan) Remaining(db *store.DB) Plan {
	p.Jobs = slices.DeleteFunc(slices.Clone(p.Jobs), func(job Job) bool { return holds(db, job.Parts) })
	return p
}

func holds(db *store.DB, parts []index.Part) bool {
	return !slices.ContainsFunc(parts, func(part index.Part) bool { return !db.Has(part) })
}

// Cost is what a plan takes.
type Cost struct {
	Positions int64
	Memory    int64 // bytes, for its largest job
	Disk      int64 // bytes, erring on the high side; checkpoints included
}

// Cost works out what the plan takes.
func (p Plan) Cost() Cost {
	var cost Cost
	var checkpoints int64
	for _, job := range p.Jobs {
		cost.Positions += job.Positions()
		cost.Memory = max(cost.Memory, job.Memory())
		for _, part := range job.Parts {
			cost.Disk += store.EstimateBytes(part)
		}
		if !solver.ByParts(p.Rules) {
			checkpoints = max(checkpoints, 2*arena.BytesOf(job.Parts...)) // the last one and the next
		}
	}
	cost.Disk += checkpoints
	return cost
}
