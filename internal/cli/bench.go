package cli

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"former/solve"
)

type benchCommand struct {
	Boards []string `arg:"" optional:"" name:"board" help:"As for solve. The default is the seven boards that the manual compares with other solvers."`
	solverFlags
}

func (*benchCommand) Help() string {
	return `Times the solver on each board, from nothing: no table is kept between boards. With --threads 1 the nodes are the same on every machine.

Examples:

	former bench
	former bench 2027-01-01..2027-12-31
	former bench 2027-10-31 --threads 1`
}

// defaultBenchDates are the seven boards that the fastest other prover finishes in minutes.
var defaultBenchDates = []string{"2024-11-23..2024-11-28", "2024-11-30"}

const benchRow = "%-12s %5v %5v %10v %12v %9v\n"

func (c *benchCommand) Run(a *App) error {
	solver, err := c.over(a.Config.Solver)
	if err != nil {
		return err
	}
	if len(c.Boards) == 0 {
		c.Boards = defaultBenchDates
	}
	inputs, err := a.boardReader(solver).all(c.Boards)
	if err != nil {
		return err
	}

	fmt.Fprintf(a.Stdout, benchRow, "Board", "Moves", "Bound", "Time", "Nodes", "Tables")
	var total benchTotal
	for i, in := range inputs {
		ctx, cancel := context.WithTimeout(a.Context, solver.Timeout)
		start := time.Now()
		s, err := solve.Solve(ctx, in.board, solver.Options())
		took := time.Since(start)
		cancel()
		if err != nil {
			return err
		}
		if a.Context.Err() != nil {
			return errInterrupted
		}
		name := fmt.Sprint("no. ", i+1)
		if in.date != 0 {
			name = in.date.String()
		}
		fmt.Fprintf(a.Stdout, benchRow, name, len(s.Moves), s.LowerBound, milliseconds(took), s.Nodes, fmt.Sprintf("%.1f MiB", float64(s.Memory)/(1<<20)))
		total.add(s, took)
	}
	_, err = fmt.Fprintf(a.Stdout, "\n%v\n", total)
	return err
}

type benchTotal struct {
	times  []time.Duration
	proven int
	nodes  int64
}

func (t *benchTotal) add(s solve.Solution, took time.Duration) {
	t.times = append(t.times, took)
	t.nodes += s.Nodes
	if s.Optimal() {
		t.proven++
	}
}

func (t benchTotal) String() string {
	var sum time.Duration
	var logs float64
	for _, took := range t.times {
		sum += took
		logs += math.Log(float64(took))
	}
	n, sorted := len(t.times), slices.Sorted(slices.Values(t.times))
	return fmt.Sprintf("Proven: %d of %d, in %d nodes\nGeometric mean %s, median %s, slowest %s, total %s", t.proven, n, t.nodes,
		milliseconds(time.Duration(math.Exp(logs/float64(n)))), milliseconds(sorted[n/2]), milliseconds(sorted[n-1]), milliseconds(sum))
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
