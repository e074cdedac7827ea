package cli

type runCommand struct{}

func (*runCommand) Help() string {
	return `Solves tomorrow's board each evening and posts it at midnight in Norway. With a
bot token it also answers /former and keeps the league. With no channel or webhook
it posts to the console, and saves the picture under data_dir. SIGHUP makes it
read the configuration again.

Examples:

    former run
    former run --config /etc/former/former.yaml`
}

func (*runCommand) Run(a *App) error { return a.daemon.Run(a) }
