package measure_test

import (
	"testing"

	"rerack/internal/engine/measure"
)

func TestARoundPartOfAMileReadsInMiles(t *testing.T) {
	for metres, want := range map[float64]string{
		1609.34: "1 mi", 1609: "1 mi", 965.6: "0.6 mi", 402.34: "0.25 mi", 0.2: "0.2 m", 400: "400 m", 1600: "1600 m", 1770: "1770 m", 2000: "2000 m",
	} {
		if got := measure.Distance(metres, measure.Mi); got != want {
			t.Errorf("%v m reads %q, want %q", metres, got, want)
		}
	}
	if got := measure.Distance(1609.34, measure.Km); got != "1609.3 m" {
		t.Errorf("in kilometres, a mile reads %q", got)
	}
}
