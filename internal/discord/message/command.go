package message

import "former/internal/wording"

// CommandWords describe /former in Discord's list of commands.
type CommandWords struct {
	Description                                  string
	Date, Show, Public, Screenshot, Board, Moves OptionWords
	Details                                      map[Detail]string
}

// OptionWords describe one option. The English name is the one that interactions carry.
type OptionWords struct{ Name, Description string }

var commandWords = wording.Load[CommandWords]("command")

// Command returns the language's description of /former.
func (l Language) Command() *CommandWords { return in(l, commandWords) }
