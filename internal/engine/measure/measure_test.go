package measure_test

import (
	"math"
	"testing"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/measure"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"33,5": 33.5, "102.5": 102.5, "6.75": 6.75, "1 000": 1000, "1\u202f000,5": 1000.5, "1,500": 1500,
		"1,000.5": 1000.5, "1.000,5": 1000.5, "0,125": 0.125, "1.250": 1.25, ",5": 0.5, "80.": 80, "-20": -20,
	} {
		if got, err := measure.ParseNumber(" " + text + " "); err != nil || got != want {
			t.Errorf("%q = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "NaN", "Inf", "1e999", "0x10", "1_000", "12 5", "1,2,3", "1.2.3", "80 kg", "."} {
		if got, err := measure.ParseNumber(text); !fault.Is(err, fault.InvalidInput) {
			t.Errorf("%q = %v, %v; want a refusal", text, got, err)
		}
	}
}

func TestParseClock(t *testing.T) {
	for text, want := range map[string]float64{
		"8:30": 510, "1:02:03": 3723, "00:00:45": 45, "90:00": 5400, "1:45,5": 105.5, "90": 90, "45 Min": 2700,
		"1h 17m": 4620, "1h30": 5400, "1,5 hours": 5400, "2 min 30 s": 150,
	} {
		if got, err := measure.ParseClock(text); err != nil || got != want {
			t.Errorf("%q = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "soon", "8:75", "8:", "1:2:3:4", "-5", "-0:30", "5 km", "30 s 5"} {
		if got, err := measure.ParseClock(text); !fault.Is(err, fault.InvalidInput) {
			t.Errorf("%q = %v, %v; want a refusal", text, got, err)
		}
	}
}

func TestPrinting(t *testing.T) {
	for _, c := range [][2]string{
		{measure.Clock(510), "8:30"},
		{measure.Clock(3599.7), "1:00:00"},
		{measure.Span(45), "45 s"},
		{measure.Span(90), "1 min 30 s"},
		{measure.Span(809.6), "13 min"},
		{measure.Span(3590), "1 h"},
		{measure.Span(4620), "1 h 17 min"},
		{measure.Distance(1999, measure.Lb), "1999 m"},
		{measure.Distance(5000, measure.Kg), "5 km"},
		{measure.Distance(5000, measure.Lb), "3.11 mi"},
		{measure.Pace(210, 1000, 500, measure.Kg), "1:45 /500 m"},
		{measure.Pace(210, 1000, 0, measure.Kg), "3:30 /km"},
		{measure.Pace(1500, 5000, 0, measure.Kg), "5:00 /km"},
		{measure.Pace(1500, 5000, 0, measure.Lb), "8:03 /mi"},
		{measure.Pace(60, 0, 0, measure.Kg), ""},
		{measure.Of(6.75, measure.Kg).Label(), "6.75 kg"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestConversions(t *testing.T) {
	if got := measure.Of(1, measure.Lb).Kg(); got != 0.45359237 {
		t.Errorf("1 lb = %v kg", got)
	}
	for unit, want := range map[string]float64{"m": 2, "KM": 2000, "miles": 3218.688, "yd": 1.8288, "feet": 0.6096, "laps": 0} {
		if got, ok := measure.Metres(2, unit); got != want || ok != (want > 0) {
			t.Errorf("2 %s = %v m, %v", unit, got, ok)
		}
	}
}

func FuzzParseNumber(f *testing.F) {
	f.Add("1.000,5")
	f.Fuzz(func(t *testing.T, text string) {
		if value, err := measure.ParseNumber(text); err == nil && (math.IsNaN(value) || math.IsInf(value, 0)) {
			t.Fatalf("accepted %v", value)
		}
	})
}

func FuzzParseClock(f *testing.F) {
	f.Add("1:02:03")
	f.Add("1h 20 min")
	f.Fuzz(func(t *testing.T, text string) {
		seconds, err := measure.ParseClock(text)
		if err != nil || seconds > 1e9 {
			return
		}
		if again, err := measure.ParseClock(measure.Clock(seconds)); err != nil || again != math.Round(seconds) {
			t.Fatalf("%v printed and read again is %v, %v", seconds, again, err)
		}
	})
}
