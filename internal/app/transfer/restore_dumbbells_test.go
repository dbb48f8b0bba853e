package transfer_test

import (
	"testing"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/gym"
	"rerack/internal/testkit/apptest"
)

func TestAListOfDumbbellsIsRestoredWithItsDate(t *testing.T) {
	t.Parallel()
	world := apptest.New(t)
	from, to := world.Empty(), world.Empty()
	world.Do(from, func(e *app.Edit) error {
		g := e.View.Athlete.Gym()
		g.Loads.Dumbbells = []float64{25, 5, 8}
		return profile.SaveGym(e, g)
	})
	logReport(world, from, legPresses(100))
	logReport(world, to, legPresses(40, 50))
	mustImport(t, world, to, exportOf(t, world, from, "json"), 1, 1)
	got, listed := world.Look(to).Athlete.Gym(), world.Look(from).Athlete.Gym().ListedAt
	if words := gym.DumbbellsInWords(got.Loads); words != "5, 8 and 25 lb" || listed.IsZero() || !got.ListedAt.Equal(listed) {
		t.Errorf("restored %s, listed at %v and not %v", words, got.ListedAt, listed)
	}
}
