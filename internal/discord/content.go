package discord

// Content is what the bot puts in a message, with its pictures drawn. It pings nobody but
// Role and Users.
type Content struct {
	Text    string
	Role    string   // mentioned on a line of its own above Text
	Users   []string // the users whom a mention in Text may ping; at most 100
	Buttons []Button // in at most five rows, of five or fewer
	Files   []File

	KeepFiles bool // an edit leaves the message's files as they are, and Files is empty
}

// LongestButtonID is Discord's limit, in characters.
const LongestButtonID = 100

// A Button tells its ID to the bot when it is pressed.
type Button struct {
	Label, ID string
	Disabled  bool
	NewRow    bool // begins a row, even if the previous row has room

	// PicksMember makes the button Discord's list of members, which fills a row. The choice arrives as the option [Picked].
	PicksMember bool
}

// A File is a PNG picture, or else has a name that ends in .csv, .txt, .xlsx or .zip.
type File struct {
	Name, Alt string
	Spoiler   bool
	Data      []byte
}
