package web_test

import (
	"regexp"
	"testing"
)

func TestTheDemoOffersTheUnitOfThePersonsCountry(t *testing.T) {
	t.Parallel()
	b := newLogbook(t)
	b.Post("/settings/reset", "to", "demo", "confirm", "yes")
	checked := regexp.MustCompile(`<input checked[^>]* name="unit"[^>]* value="(\w+)"`)
	for zone, want := range map[string]string{
		"Europe/London": "kg", "America/Sao_Paulo": "kg", "Australia/Sydney": "kg", "America/Indiana/Knox": "lb", "America/Toronto": "lb",
	} {
		b.Must("update_preferences", `{"timezone":"`+zone+`"}`)
		for _, path := range []string{"/", "/settings/import", "/plans/generate"} {
			offered := checked.FindAllStringSubmatch(b.Get(path).Body, -1)
			if len(offered) == 0 {
				t.Fatalf("%s asks for no unit", path)
			}
			for _, unit := range offered {
				if unit[1] != want {
					t.Errorf("%s offers %s in %s", path, unit[1], zone)
				}
			}
		}
	}
}
