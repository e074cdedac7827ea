package cli

import (
	"slices"
	"strings"

	"former/config"
)

// solverFlags override the solver section of the configuration.
type solverFlags struct {
	Search string `placeholder:"exact|log" help:"exact proves its answer; log is a quick A* that does not."`
	Weight string `placeholder:"N" help:"For log: higher is faster and rougher (default: 4)."`
	limitFlags
}

// limitFlags are the solverFlags of a command that always needs a proof.
type limitFlags struct {
	Threads string `placeholder:"N" help:"Threads to search with (default: every core)."`
	Memory  string `placeholder:"SIZE" help:"The most memory to use (default: 512MiB)."`
	Timeout string `placeholder:"TIME" help:"The longest to spend on a board, as 50ms or 10m (default: 2h)."`
}

// over returns solver with each given flag in place of the configured value.
func (f solverFlags) over(solver config.Solver) (config.Solver, error) {
	for _, flag := range []struct{ name, value string }{
		{"search", f.Search}, {"weight", f.Weight}, {"threads", f.Threads}, {"memory", f.Memory}, {"timeout", f.Timeout},
	} {
		if flag.value == "" {
			continue
		}
		if err := solver.Set(flag.name, flag.value); err != nil {
			return solver, usagef("--%s: %w", flag.name, err)
		}
	}
	return solver, nil
}

// shieldValues puts a space before each argument that starts with a dash but cannot be a
// flag, such as -1 or a board with empty cells. The parser then takes the argument for a
// value, so code that reads a value must trim the space.
func shieldValues(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		name, _, _ := strings.Cut(arg, "=")
		word := strings.TrimPrefix(strings.TrimPrefix(name, "-"), "-")
		isFlag := len(word) < 30 && !strings.HasPrefix(word, "-") && strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz-") == ""
		if strings.HasPrefix(arg, "-") && !isFlag {
			args[i] = " " + arg
		}
	}
	return args
}
