package web

import (
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/app/reset"
	"rerack/internal/engine/fault"
)

func startOver(e *app.Edit, f *form) error {
	if !f.confirmed() {
		return fault.Invalid("confirm", "A reset replaces everything in this log, so it has to be confirmed. Nothing was changed.")
	}
	f.To = "/"
	switch strings.ToLower(f.Text("to")) {
	case "demo":
		return reset.ToDemo(e)
	case "empty":
		if f.Text("unit") != "" {
			if err := profile.UpdatePreferences(e, profile.PreferenceChanges{Unit: f.Given("unit")}); err != nil {
				return err
			}
		}
		f.Quiet = true
		return reset.ToEmpty(e)
	}
	return fault.Invalid("to", "Reset to demo or to empty.")
}

func undoReset(e *app.Edit, f *form) error {
	if !f.confirmed() {
		return fault.Invalid("confirm", "Putting back a replaced log has to be confirmed. Nothing was changed.")
	}
	f.To = "/"
	return reset.Undo(e, f.Text("id"))
}

func deleteReplacedLog(e *app.Edit, f *form) error {
	if !f.confirmed() || f.Text("id") == "" {
		return fault.Invalid("confirm", "Deleting a replaced log has to be confirmed in Settings. Nothing was deleted.")
	}
	return reset.DeleteReplacedLog(e, f.Text("id"))
}
