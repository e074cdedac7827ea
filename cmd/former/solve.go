package main

import (
	"fmt"

	"former/board"
	"former/config"
	"former/solve"
)

// solverFlags override the solver section of the configuration.
type solverFlags struct {
	Search string `placeholder:"exact|log" help:"exact proves its answer; log is a quick A* that does not."`
	Weight string `placeholder:"N" help:"For log: higher is faster and rougher (default: 4)."`
	limitFlags
}

type limitFlags struct {
	Threads string `placeholder:"N" help:"Threads to search with (default: every core)."`
	Memory  string `placeholder:"SIZE" help:"The most memory to use (default: 512MiB)."`
	Timeout string `placeholder:"TIME" help:"The longest to spend on a board, as 50ms or 10m (default: 2h)."`
}

// over returns solver with the flags that were given.
func (f solverFlags) over(solver config.Solver) (config.Solver, error) {
	for _, flag := range []struct{ name, value string }{
		{"search", f.Search}, {"weight", f.Weight}, {"threads", f.Threads}, {"memory", f.Memory}, {"timeout", f.Timeout},
	} {
		if flag.value == "" {
			continue
		}
		if err := solver.Set(flag.name, flag.value); err != nil {
			return solver, usagef("--%s %s: %w", flag.name, flag.value, err)
		}
	}
	return solver, nil
}

type solveCommand struct {
	Board string `arg:""`
	solverFlags
}

func (c *solveCommand) Run(a *app) error {
	solver, err := c.over(a.config.Solver)
	if err != nil {
		return err
	}
	b, err := board.Parse(c.Board)
	if err != nil {
		return usageError{err}
	}
	solution, err := solve.Solve(a.ctx, b, solver.Options())
	fmt.Fprintln(a.stdout, solution.Moves)
	return err
}
