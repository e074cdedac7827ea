package cli

import (
	"fmt"

	"former/internal/ops/monitor"
)

type healthCommand struct{}

func (*healthCommand) Help() string {
	return `Asks /healthz at http.listen, and exits with 0 if all is well. It is a health
check for a container that has no shell.

Example:

    former health --config /etc/former/former.yaml`
}

func (*healthCommand) Run(a *App) error {
	if a.Config.HTTP.Listen == "" {
		return usagef(`http.listen is not set, so there is no /healthz to ask; set it to an address such as "127.0.0.1:8080"`)
	}
	if err := monitor.Ask(a.Context, a.Config.HTTP.Listen); err != nil {
		return err
	}
	fmt.Fprintln(a.Stdout, "ok")
	return nil
}
