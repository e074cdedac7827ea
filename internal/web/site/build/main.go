// This program is deploy/site. It must run inside the module, whose source it compiles.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"former/internal/web/site"
	"former/puzzle"
)

func main() {
	var arguments struct {
		Folder string `arg:"" help:"Where to write the site. An earlier site there is replaced."`
		Today  bool   `help:"Offer today's board too, and not only earlier dates."`
		Days   int    `default:"-1" placeholder:"N" help:"Solve only the latest N dates now, and leave the others to the browser (default: all)."`
	}
	parsed := kong.Parse(&arguments, kong.Name("deploy/site"), kong.Description("Writes the web pages as plain files, for any static host."))
	var dates []puzzle.Date
	for date := range site.Dates(arguments.Today) {
		if len(dates) == arguments.Days {
			break
		}
		dates = append(dates, date)
	}
	fmt.Fprintf(os.Stderr, "Compiling the pages, and solving %d dates\n", len(dates))
	parsed.FatalIfErrorf(site.Build(context.Background(), arguments.Folder, arguments.Today, dates))
	fmt.Println("Wrote the site to", arguments.Folder)
}
