package transfer_test

import (
	"fmt"
	"strings"
	"testing"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/app/transfer"
	"rerack/internal/engine/measure"
	"rerack/internal/testkit/apptest"
	"rerack/internal/workspace"
)

func TestImportedMeasurements(t *testing.T) {
	apptest.Scenarios(t, map[string]func(*testing.T, *apptest.World){
		"a newer export corrects, and is undone in any order": remeasuring,
		"what is no correction":                               notRemeasuring,
		"a slip is named":                                     slipInAFile,
	})
}

// weighings is a file with a body weight for every seventh day from 1 January 2026.
func weighings(kg ...float64) []byte {
	file := []byte("date,kind,value,unit\n")
	for i, value := range kg {
		file = fmt.Appendf(file, "2026-01-%02d,body weight,%g,kg\n", 1+7*i, value)
	}
	return file
}

func weighed(w *apptest.World, id workspace.ID) string {
	var kg []float64
	for _, weighing := range w.Look(id).History.BodyWeights {
		kg = append(kg, weighing.Value)
	}
	return fmt.Sprint(kg)
}

func remeasuring(t *testing.T, w *apptest.World) {
	id := w.Empty()
	first := mustImport(t, w, id, weighings(68, 78), 0, 0)
	second := mustImport(t, w, id, weighings(68, 69), 0, 0)
	apptest.Equal(t, "what is listed", fmt.Sprint(second.Corrections(), second.Corrected), "1 body measurement [{3 2026-01-08 78 kg Body weight, 69 kg}]")
	mustImport(t, w, id, weighings(68, 78), 0, 0)
	apptest.Equal(t, "after the first file again", weighed(w, id), "[68 69]")
	third := mustImport(t, w, id, weighings(68, 68.5, 67), 0, 0)
	apptest.Equal(t, "after a third", weighed(w, id), "[68 68.5 67]")

	copied := w.Empty()
	mustImport(t, w, copied, exportOf(t, w, id, "json"), 0, 0)
	undoImport(w, copied, first)
	apptest.Equal(t, "a copy without the first import", weighed(w, copied), "[67]")
	for i, report := range []*transfer.ImportReport{second, third, first} {
		undoImport(w, id, report)
		apptest.Equal(t, "after an undo", weighed(w, id), []string{"[68 68.5 67]", "[68 78]", "[]"}[i])
	}
}

func notRemeasuring(t *testing.T, w *apptest.World) {
	id := w.Empty()
	mustImport(t, w, id, weighings(68, 68, 68, 68, 68), 0, 0)
	w.Do(id, func(e *app.Edit) error { return profile.LogBodyWeight(e, measure.Of(69, measure.Kg), "2026-01-01") })
	for name, file := range map[string][]byte{
		"changed here too": weighings(67, 68, 68, 68, 68),
		"an older export":  weighings(69, 70),
		"another scale":    weighings(70, 70, 70, 70, 70),
		"another app":      []byte("29 January 2026\nbw 70 kg\n"),
	} {
		mustImport(t, w, id, file, 0, 0)
		apptest.Equal(t, name, weighed(w, id), "[69 68 68 68 68]")
	}
}

func slipInAFile(t *testing.T, w *apptest.World) {
	notes := fmt.Sprint(mustImport(t, w, w.Empty(), weighings(68, 68, 78, 68, 67), 0, 0).Notes)
	if !strings.Contains(notes, "before and after: 78 kg on 15 Jan.") {
		t.Errorf("the notes are %s", notes)
	}
}
