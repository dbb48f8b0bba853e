package importer_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/muktihari/fit/encoder"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"

	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

const tcx = `<?xml version="1.0" encoding="ISO-8859-1"?>
<TrainingCenterDatabase xmlns="http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2" xmlns:x="ext"><Activities><Activity Sport="Running">
<Id>2025-06-03T06:00:00Z</Id>
<Lap StartTime="2025-06-03T06:00:00Z"><TotalTimeSeconds>300</TotalTimeSeconds><DistanceMeters>1000</DistanceMeters><Calories>70</Calories>
<AverageHeartRateBpm><Value>140</Value></AverageHeartRateBpm><Extensions><x:LX><x:AvgWatts>250</x:AvgWatts></x:LX></Extensions></Lap>
<Lap StartTime="2025-06-03T06:06:00Z"><TotalTimeSeconds>100</TotalTimeSeconds><DistanceMeters>400</DistanceMeters><Calories>30</Calories>
<Track><Trackpoint><Time>2025-06-03T06:07:00Z</Time><HeartRateBpm><Value>180</Value></HeartRateBpm></Trackpoint></Track></Lap>
</Activity></Activities></TrainingCenterDatabase>`

// A hundredth of a degree of latitude is 1,112 m. The runner then stands for a minute.
const gpx = `<gpx><trk><name>Morning Run</name><trkseg>
<trkpt lat="50.00" lon="8"><time>2025-06-03T06:00:20Z</time></trkpt>
<trkpt lat="50.01" lon="8"><time>2025-06-03T06:06:20Z</time></trkpt>
<trkpt lat="50.01" lon="8"><time>2025-06-03T06:07:20Z</time></trkpt></trkseg></trk></gpx>`

func fitFile(t testing.TB, messages ...proto.Message) []byte {
	t.Helper()
	var out bytes.Buffer
	id := mesgdef.NewFileId(nil).SetType(typedef.FileActivity).ToMesg(nil)
	if err := encoder.New(&out).Encode(&proto.FIT{Messages: append([]proto.Message{id}, messages...)}); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func leg(sport typedef.Sport, minute int, seconds, metres float64) proto.Message {
	return mesgdef.NewSession(nil).SetSport(sport).SetStartTime(time.Date(2025, 6, 4, 6, minute, 0, 0, time.UTC)).
		SetTotalTimerTimeScaled(seconds).SetTotalElapsedTimeScaled(seconds).SetTotalDistanceScaled(metres).ToMesg(nil)
}

func lap(seconds, metres float64) proto.Message {
	return mesgdef.NewLap(nil).SetTotalTimerTimeScaled(seconds).SetTotalDistanceScaled(metres).ToMesg(nil)
}

func strengthMessages() []proto.Message {
	bench := mesgdef.NewSet(nil).SetSetType(typedef.SetTypeActive).SetRepetitions(5).SetWeightScaled(61.25).SetWeightDisplayUnit(typedef.FitBaseUnitPound).
		SetCategory([]typedef.ExerciseCategory{typedef.ExerciseCategoryBenchPress}).SetCategorySubtype([]uint16{uint16(typedef.BenchPressExerciseNameBarbellBenchPress)})
	rest := mesgdef.NewSet(nil).SetSetType(typedef.SetTypeRest).SetDurationScaled(90)
	plank := mesgdef.NewSet(nil).SetSetType(typedef.SetTypeActive).SetDurationScaled(45).SetCategory([]typedef.ExerciseCategory{typedef.ExerciseCategoryPlank})
	return []proto.Message{bench.ToMesg(nil), rest.ToMesg(nil), bench.ToMesg(nil), plank.ToMesg(nil), leg(typedef.SportTraining, 0, 600, 0)}
}

func gzipped(text string) string {
	var out bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return out.String()
}

func zipped(t testing.TB, namesAndTexts ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(namesAndTexts); i += 2 {
		entry, err := archive.Create(namesAndTexts[i])
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write([]byte(namesAndTexts[i+1]))
	}
	_ = archive.Close()
	return out.Bytes()
}

func TestActivities(t *testing.T) {
	const run = "2025-06-03 06:00 Run 7m40s\nRun: 1000m 300s; 400m 100s;"
	ride := leg(typedef.SportCycling, 0, 600, 5000)
	for _, s := range []sample{
		{"laps", "tcx", tcx, run},
		{"gzip", "tcx", gzipped(tcx), run},
		{"moving time", "gpx", gpx, "2025-06-03 06:00 Morning Run 7m0s\nRun: 1111.95m 360s;"},
		{"laps", "fit", string(fitFile(t, lap(400, 3000), lap(200, 2000), ride)), "2025-06-04 06:00 Ride 10m0s\nRide: 3000m 400s; 2000m 200s;"},
		{"a missing lap", "fit", string(fitFile(t, lap(400, 3000), ride)), "2025-06-04 06:00 Ride 10m0s\nRide: 5000m 600s;"},
		{"legs", "fit", string(fitFile(t, ride, leg(typedef.SportRunning, 11, 300, 1000))), "2025-06-04 06:00 Multisport 16m0s\nRide: 5000m 600s;\nRun: 1000m 300s;"},
		{"strength", "fit", string(fitFile(t, strengthMessages()...)), "2025-06-04 06:00 Strength training 10m0s\nBarbell bench press: 135lbx5; 135lbx5;\nPlank: 45s;"},
		{"archive", "zip", string(zipped(t, "a.fit", string(fitFile(t, ride)), "runs/b.tcx.gz", gzipped(tcx), "read me.txt", "hello", "__MACOSX/._a.fit", "x")),
			run + "\n2025-06-04 06:00 Ride 10m0s\nRide: 5000m 600s;\nskipped read me.txt0"},
	} {
		file := read(t, s.text)
		if diff := cmp.Diff(s.format+"\n"+s.want, file.Format+"\n"+outline(file)); diff != "" {
			t.Errorf("%s: %s", s.name, diff)
		}
	}
	want := workout.Details{Type: "run", AvgHR: 150, MaxHR: 180, AvgWatts: 250, Calories: 100, HeartRates: "180=60"}
	if got := read(t, tcx).Workouts[0].Details; !reflect.DeepEqual(got, want) {
		t.Errorf("details %+v, want %+v", got, want)
	}
}

func TestActivityRefusals(t *testing.T) {
	ride, half := fitFile(t, leg(typedef.SportCycling, 0, 600, 5000)), gzipped(strings.Repeat(" ", importer.MaxBytes/2+1))
	for _, c := range [][2]string{
		{strings.ReplaceAll(gpx, "time>", "name>"), "no usable times"},
		{`<gpx><wpt lat="1" lon="1"/></gpx>`, "no recorded track"},
		{tcx[:len(tcx)/2], "cut short"},
		{string(ride[:len(ride)-6]), "cut short"},
		{string(fitFile(t)), "no finished activity"},
		{gzipped(tcx)[:60], "cut short"},
		{string(zipped(t, "a.gz", half, "b.gz", half)), "expands past"},
		{gzipped(gzipped(gzipped(gzipped(tcx)))), "archives within archives"},
		{string(zipped(t, "xl/workbook.xml", "<workbook/>")), "as CSV"},
	} {
		if _, err := importer.Read([]byte(c[0]), importer.Options{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("want %q, got %v", c[1], err)
		}
	}
}
