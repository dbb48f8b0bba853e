// Package imports draws the import and export page, and an upload's preview.
package imports

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/transfer"
	"rerack/internal/engine/prose"
	"rerack/internal/importer"
	"rerack/internal/store"
	"rerack/web/view/ui"
)

const (
	// Path is the page's address.
	Path = "/settings/import"
	// MatchField starts the name of each field that says which exercise a name in the file is.
	MatchField = "match:"

	// shown is how many items of a long list stand outside its fold, and listed how many it has in all.
	shown  = 6
	listed = 250
)

// PreviewPath is the address of an upload's preview.
func PreviewPath(upload string) string { return Path + "/preview/" + upload }

// FormatName is what a person calls a format or a service.
func FormatName(format string) string {
	return cmp.Or(map[string]string{
		"strong": "Strong", "hevy": "Hevy", "fitnotes": "FitNotes", "fitbod": "Fitbod", "liftosaur": "Liftosaur", "rerack": "Rerack CSV",
		importer.Backup: "Rerack backup", "csv": "Spreadsheet", "zip": "Archive", "polar": "Polar", "watch": "Watch",
		"stronglifts": "StrongLifts", "jefit": "JEFIT", "alpha-progression": "Alpha Progression", "liftlog": "LiftLog",
		"garmin": "Garmin Connect", "strava": "Strava", "measurements": "Measurements", "notes": "Notes", "apple-health": "Apple Health",
	}[format], strings.ToUpper(format))
}

// day always has its year, since an import spans many.
func day(date string) string { return prose.Date(date, 0) }

func importItem(v *app.View, entry store.Import) ui.Item {
	var added, corrected, joined string
	if c := transfer.AddedBy(entry); c.Any() {
		added = c.String()
	}
	if c := transfer.CorrectedBy(entry); c.Any() {
		corrected = c.String() + " corrected"
	}
	if entry.Joined > 0 {
		joined = "joined to " + prose.Count(entry.Joined, "workout")
	}
	detail := prose.Facts(added, corrected, joined, entry.At.In(v.Zone).Format("2\u00a0Jan\u00a02006"), entry.Name)
	return ui.Item{ID: "import-" + entry.ID, Title: FormatName(entry.Format), Detail: prose.Capital(detail)}
}

func newestFirst(entries []store.Import) []store.Import {
	entries = slices.Clone(entries)
	slices.Reverse(entries)
	return first(entries, listed)
}

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }

func acceptLabel(flags int) string {
	if flags > listed {
		return "Accept the first " + prose.Number(listed)
	}
	return "Accept these " + prose.Number(flags)
}
