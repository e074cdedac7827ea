package cli

import (
	"former/internal/discord"
	"former/internal/ops/doctor"
)

type doctorCommand struct{}

func (*doctorCommand) Help() string {
	return `Checks the configuration, the store, NRK, the token and each destination, be it
in the configuration or set up in Discord. It posts nothing, and exits with 1
if a check fails.

Examples:

    former doctor
    former doctor --offline --config /etc/former/former.yaml`
}

func (*doctorCommand) Run(a *App) error {
	return doctor.Examine(a.Context, a.Stdout, a.Config, a.NRK(), discord.NewClient(a.Config.Discord.APIURL, a.Config.Discord.Token))
}
