package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"rerack/internal/app"
	"rerack/internal/testkit/webtest"
)

const pairsQuestion = "Are these both dumbbells together?"

func pressingLog(bench, dumbbells float64) string {
	file := strongHeader
	for week := range 4 {
		date := time.Now().UTC().AddDate(0, 0, 7*week-30).Format(time.DateOnly)
		for name, weight := range map[string]float64{"Bench Press (Barbell)": bench, "Incline Bench Press (Dumbbell)": dumbbells, "Bicep Curl (Dumbbell)": 12} {
			file += fmt.Sprintf("%s 18:00:00,Push,1h,%s,1,%v,8,0,0,,,\n", date, name, weight)
		}
	}
	return file
}

func lastWeights(v *app.View) string {
	var kg []float64
	for _, id := range []string{"barbell-bench-press", "incline-dumbbell-press", "dumbbell-curl"} {
		kg = append(kg, v.History.LastSessions(id, 1)[0].Sets[0].Value)
	}
	return fmt.Sprint(kg)
}

func TestDumbbellsLoggedAsPairsAreHalvedOnceAndCanBeUndone(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	v, file := freshImporter(site), pressingLog(80, 64)
	id := fmt.Sprint(importing(t, v, "unit=kg&timezone=UTC", file, "4 12 0").At("import_id"))
	todayShows(t, v.Get("/settings/import"), pairsQuestion, "64 kg becomes 32 kg", `value="incline-dumbbell-press" checked`, `value="dumbbell-curl">`)
	for range 2 {
		v.Post("/settings/import/pairs", "id", id, "pair", "incline-dumbbell-press", "pair", "barbell-bench-press")
	}
	halved := site.Look(v.Workspace)
	if got := lastWeights(halved); got != "[80 32 12]" || strings.Contains(v.Get("/settings/import").Body, pairsQuestion) {
		t.Errorf("the weights are %s, or the page still asks", got)
	}
	importing(t, v, "unit=kg&timezone=UTC", file, "0 0 4")
	if got := lastWeights(site.Look(v.Workspace)); got != "[80 32 12]" {
		t.Errorf("after the same file again the weights are %s", got)
	}
	v.Post("/undo", "change_id", app.ChangeID(halved.Revision))
	if got := lastWeights(site.Look(v.Workspace)); got != "[80 64 12]" {
		t.Errorf("after undo the weights are %s", got)
	}
}

func TestThePreviewAsksAboutPairsOnlyWhereTheNumbersShowThem(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	for name, c := range map[string]struct {
		bench, dumbbells float64
		press, want      string
		asks             bool
	}{
		"halved":             {80, 64, "pairs", "[80 32 12]", true},
		"kept":               {80, 64, "yes", "[80 64 12]", true},
		"one dumbbell":       {80, 32, "pairs", "[80 32 12]", false},
		"plates of one side": {15, 20, "pairs", "[15 20 12]", false},
	} {
		v := freshImporter(site)
		path := v.Post("/settings/import/paste", "text", pressingLog(c.bench, c.dumbbells)).Path
		if page := v.Post(path, "unit", "kg"); page.Status != http.StatusOK || strings.Contains(page.Body, pairsQuestion) != c.asks {
			t.Errorf("%s: the preview answered %d, and asking should be %v", name, page.Status, c.asks)
		}
		v.Post(path, "import", c.press, "pair", "incline-dumbbell-press")
		if got := lastWeights(site.Look(v.Workspace)); got != c.want {
			t.Errorf("%s: stored %s, want %s", name, got, c.want)
		}
	}
}

func TestThePairsQuestionTakesNoForAnAnswer(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	v := freshImporter(site)
	id := fmt.Sprint(importing(t, v, "unit=kg&timezone=UTC", pressingLog(80, 64), "4 12 0").At("import_id"))
	if offered, folded, _ := strings.Cut(v.Get("/settings/import").Body, "1 other lift left unchanged"); strings.Contains(offered, `value="dumbbell-curl"`) || folded == "" {
		t.Error("a light lift is offered beside the heavy ones")
	}
	page := v.Post("/settings/import/pairs", "id", id, "pair", "incline-dumbbell-press", "keep", "yes")
	kept := site.Look(v.Workspace)
	if got := lastWeights(kept); got != "[80 64 12]" || page.Status != http.StatusOK || strings.Contains(page.Body, pairsQuestion) {
		t.Errorf("the weights are %s, or the page still asks", got)
	}
	v.Post("/undo", "change_id", app.ChangeID(kept.Revision))
	todayShows(t, v.Get("/settings/import"), pairsQuestion)
}
