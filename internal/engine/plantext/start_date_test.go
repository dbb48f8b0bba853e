package plantext_test

import (
	"strings"
	"testing"
)

func TestAStartDatePointsToWhereItIsSet(t *testing.T) {
	for _, line := range []string{"Starts Mon 4 Jan", "Start date: 2027-01-04", "We begin on Monday 4 January"} {
		if got := meaning(t, "Plan: Block\n"+line+"\n\nMonday\nPush-Up 3x10", contextWith(t)); !strings.Contains(got, "Start on a date") {
			t.Errorf("%s: %s", line, got)
		}
	}
}
