package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"rerack/internal/testkit/webtest"
)

func TestMeasurementsAreKeptChartedAndExported(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	measure := func(kind, value, unit, date string) webtest.Response {
		return b.submit("/history", "measure-form", "kind", kind, "value", value, "unit", unit, "date", date)
	}
	measure("Waist", "34", "inches", "2026-03-01")
	b.shows(measure(" WAIST", "84,5", "cm", "2026-03-19"), "trend", "Waist 84.5 cm", "1.9 cm", "19 Mar 84.5 cm 1 Mar 34 in")
	measure("Body_fat", "18", "", "2026-03-19")
	measure("weight", "80", "kg", "2026-03-19")
	measure("=Grip", "52", "kg", "2026-03-19")
	b.refuses(http.StatusUnprocessableEntity, "Check the number", func() webtest.Response { return measure("waist", "845", "cm", "2026-03-20") })
	b.refuses(http.StatusUnprocessableEntity, "cannot be compared", func() webtest.Response { return measure("=grip", "5", "cm", "2026-03-20") })
	b.refuses(http.StatusUnprocessableEntity, "Give the unit", func() webtest.Response { return measure("neck", "40", "", "2026-03-20") })

	const want = "date,kind,value,unit\n2026-03-19,body weight,80,kg\n2026-03-19,'=grip,52,kg\n2026-03-19,body fat,18,%\n2026-03-01,waist,34,in\n2026-03-19,waist,84.5,cm\n"
	if got := b.Get("/api/export?format=measurements").Body; got != want || len(b.stored().History.BodyWeights) != 1 {
		t.Errorf("exported %q", got)
	}
	march := b.Must("get_training_summary", `{"from":"2026-03-01","to":"2026-03-31"}`)
	if got := fmt.Sprint(march.At("measurements", 2, "kind"), march.At("measurements", 2, "change")); got != "waist-1.9" {
		t.Errorf("the summary has %v", march.At("measurements"))
	}

	replaced := b.Must("log_measurement", `{"kind":"waist","value":90,"unit":"cm","date":"2026-03-19"}`)
	b.Must("undo_last_change", fmt.Sprintf(`{"change_id":%q}`, replaced.At("change_id")))
	if got := b.Get("/api/export?format=measurements").Body; got != want {
		t.Errorf("after an undo, exported %q", got)
	}

	other := b.site.Visit()
	reply := other.Send(http.MethodPost, "/api/import", b.Get("/api/export?format=json").Body)
	if reply.At("measurements") != 5.0 || !slices.Equal(b.site.Look(other.Workspace).History.Measurements, b.stored().History.Measurements) {
		t.Errorf("answered %s and restored %+v", reply.Body, b.site.Look(other.Workspace).History.Measurements)
	}
	b.Post("/history/measurements/remove", "kind", "waist", "date", "2026-03-19")
	if got := b.Get("/api/export?format=measurements").Body; got != strings.TrimSuffix(want, "2026-03-19,waist,84.5,cm\n") {
		t.Errorf("after a removal, exported %q", got)
	}
}

func TestAMeasurementThatLooksLikeASlipIsQueried(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	weigh := func(weight, unit, date string, more ...string) webtest.Response {
		return b.Post("/history/body-weight", append([]string{"weight", weight, "unit", unit, "date", date}, more...)...)
	}
	weigh("68", "kg", "2026-03-08")
	b.Post("/history/measurements", "kind", "waist", "value", "84", "unit", "cm", "date", "2026-03-08")
	for _, slip := range [][3]string{{"78", "kg", "2026-03-15"}, {"58", "kg", "2026-03-15"}, {"68", "lb", "2026-03-15"}, {"78", "kg", "2026-03-01"}} {
		if asked := weigh(slip[0], slip[1], slip[2]); !strings.Contains(asked.Body, "is far from the 68 kg of") || len(b.stored().History.BodyWeights) != 1 {
			t.Errorf("%v was not queried", slip)
		}
	}
	if asked := b.Post("/history/measurements", "kind", "waist", "value", "94", "unit", "cm", "date", "2026-03-15"); !strings.Contains(asked.Body, "far from the 84 cm") {
		t.Error("a waist was not queried")
	}
	weigh("78", "kg", "2025-03-08")
	weigh("155", "lb", "2026-03-09")
	weigh("78", "kg", "2026-03-15", "sure", "yes")
	reply := b.Must("log_body_weight", `{"weight":58,"unit":"kg","date":"2026-03-19"}`)
	if stored := b.stored().History.BodyWeights; len(stored) != 5 || !strings.Contains(reply.Body, "58 kg is far from the 78 kg") {
		t.Errorf("stored %v, and told the agent %s", stored, reply.Body)
	}
}
