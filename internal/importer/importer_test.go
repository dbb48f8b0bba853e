package importer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/measure"
	"rerack/internal/importer"
	"rerack/internal/importer/stamp"
)

const strongHeader = "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,Workout Notes,RPE\n"

func read(t testing.TB, text string) *importer.File {
	t.Helper()
	file, err := importer.Read([]byte(text), importer.Options{Unit: measure.Kg})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// outline prints a line for each workout and each of its rows.
func outline(file *importer.File) string {
	var out []string
	for _, s := range file.Workouts {
		out = append(out, strings.TrimSpace(fmt.Sprintf("%s %s %v %s", s.StartedAt.Format("2006-01-02 15:04"), s.Name, s.EndedAt.Sub(s.StartedAt), s.Notes)))
		for _, row := range s.Rows {
			line := row.Exercise + ":"
			for _, set := range s.Logged(row.ID) {
				line += " " + strings.Join(strings.Fields(fmt.Sprint(set.Kind, " ", short("%g", set.Value), set.Unit, short("x%g", float64(set.Reps)), " ",
					short("%gm", set.Metres), " ", short("%gs", set.Seconds), " ", short("@%g", set.RPE), " ", set.Note)), " ") + ";"
			}
			out = append(out, strings.Join(strings.Fields(line+" "+row.Superset+" "+row.Note+short(" rest %g", float64(row.RestSeconds))), " "))
		}
	}
	for _, m := range file.Measurements {
		out = append(out, fmt.Sprint(m.Date, " ", history.KindName(m.Kind), " ", m.Label()))
	}
	for _, p := range file.Routines {
		for _, day := range p.Days {
			line := p.Name + "/" + day.Name + ":"
			for _, slot := range day.Slots {
				line += fmt.Sprintf(" %s %dx%d %s rest %d;", slot.Exercise, slot.Sets+len(slot.Targets), slot.Reps, slot.Superset, slot.RestSeconds)
			}
			out = append(out, strings.Join(strings.Fields(line), " "))
		}
	}
	for _, skip := range file.Skipped {
		out = append(out, fmt.Sprint("skipped ", skip.File, skip.Line))
	}
	return strings.Join(out, "\n")
}

func short(format string, value float64) string {
	if value == 0 {
		return ""
	}
	return fmt.Sprintf(format, value)
}

type sample struct{ name, format, text, want string }

func samples() []sample {
	const squats = "2025-06-03 18:30 Legs 1h5m0s\nSquat: warmup 60kgx5; 102.5kgx5; rest 90"
	return []sample{
		{"Strong for iOS", "strong", strongHeader + `2025-06-03 18:30:00,"Legs",1h 5m,"Squat",W,60.0,5.0,0,0.0,"low bar","tired\nbut fine",
2025-06-03 18:30:00,"Legs",1h 5m,"Squat",1,102.5,5.0,0,0.0,,,8.5
2025-06-03 18:30:00,"Legs",1h 5m,"Squat",Rest Timer,0,0.0,0,90.0,,,
2025-06-03 18:30:00,"Legs",1h 5m,"Squat",D,80,8.0,0,0.0,,,
2025-06-03 18:30:00,"Legs",1h 5m,"Plank",1,0,0.0,0,90.0,,,
2025-06-03 18:30:00,"Legs",1h 5m,"Plank",2,0,lots,0,0.0,,,
2025-06-03 18:30:00,"Legs",1h 5m,"Squat",1,50,877777,0,0.0,,,
2025-06-03 18:30:00,"Legs",1h 5m,"Squat",F,50,20,0,0.0,,,
2025-06-03 18:30:00,"Legs",1h 5m,"Running",1,0,0,1.5,600,,,
`, "2025-06-03 18:30 Legs 1h5m0s tired\nbut fine\nSquat: warmup 60kgx5; 102.5kgx5 @8.5; drop 80kgx8; low bar rest 90\nPlank: 90s;\nSquat: failure 50kgx20;\nRunning: 1500m 600s;\nskipped 7\nskipped 8"},
		{"Strong with units as column names", "strong", "Date,Workout Name,Exercise Name,Set Order,lb,Reps,mi,Seconds,Notes\n" +
			"2016-01-02 08:00:00,A,Row,0,95,10,0,0,\n2016-01-02 08:00:00,A,Run,0,0,0,1,480,\n",
			"2016-01-02 08:00 A 0s\nRow: 95lbx10;\nRun: 1609.34m 480s;"},
		{"Strong with mixed units", "strong", "Date;Workout Name;Exercise Name;Set Order;Weight;Weight Unit;Reps;RPE;Distance;Distance Unit;Seconds;Notes;Workout Notes;Workout Duration\n" +
			"2019-01-02 08:00:00;A;Row;1;95;lbs;10;;;;0;;;45m\n2019-01-02 08:00:00;A;Curl;1;12,5;kg;8;;;;0;;;45m\n",
			"2019-01-02 08:00 A 45m0s\nRow: 95lbx10;\nCurl: 12.5kgx8;"},
		{"Strong with note rows and pounds as kilograms", "strong", `"Workout #";"Date";"Workout Name";"Duration (sec)";"Exercise Name";"Set Order";"Weight (kg)";"Reps";"RPE";"Distance (meters)";"Seconds";"Notes";"Workout Notes"
"1";"2025-01-02 08:00:00";"A";"600";"Row";"Note";"";"";"";"";"";"said "easy" twice";""
"1";"2025-01-02 08:00:00";"A";"600";"Row";"WARM_UP";"61.23496995";"5";"";"";"";"";""
`, "2025-01-02 08:00 A 10m0s\nRow: warmup 135lbx5; said \"easy\" twice"},
		{"Strong in French", "strong", "Date;Nom de la séance;Durée;Nom de l'exercice;Ordre;Poids;Réps;Distance;Secondes;Notes;Notes de la séance;RPE\n" +
			"2025-06-03 18:30:00;Legs;1 h 5 min;Squat;É;60;5;0;0;;;\n2025-06-03 18:30:00;Legs;1 h 5 min;Squat;1;102,5;5;0;0;;;\n2025-06-03 18:30:00;Legs;1 h 5 min;Squat;Minuteur de repos;0;0;0;90;;;\n", squats},
		{"Strong in a language with no known words", "strong", "日付,ワークアウト名,時間,種目名,セット順,重量,回数,距離,秒,RPE\n" +
			"2025-06-03 18:30:00,Legs,1時間5分,Squat,W,60,5,0,0,\n2025-06-03 18:30:00,Legs,1時間5分,Squat,1,102.5,5,0,0,\n2025-06-03 18:30:00,Legs,1時間5分,Squat,休憩タイマー,0,0,0,90,\n", squats},
		{"Strong for Android in Finnish", "strong", "Treeni #;Päivä;Treenin nimi;Kesto (s);Liike;Sarja;Paino (kg);Toistot;RPE;Matka (m);Sekunnit;Muistiinpanot;Treenin muistiinpanot\n" +
			"1;2025-06-03 18:30:00;Legs;3900;Squat;L;60;5;;;;;\n1;2025-06-03 18:30:00;Legs;3900;Squat;1;102.5;5;;;;;\n1;2025-06-03 18:30:00;Legs;3900;Squat;Lepoajastin;;;;;90;;\n", squats},
		{"Hevy", "hevy", `"title","start_time","end_time","description","exercise_title","superset_id","exercise_notes","set_index","set_type","weight_lbs","reps","distance_km","duration_seconds","rpe"
"Late","3 juil. 2025, 23:00","4 juil. 2025, 01:00","two
lines","Dip",4,"",0,"dropset",25,8,,,
"Late","3 juil. 2025, 23:00","4 juil. 2025, 01:00","two
lines","Run",4,"",0,"normal",,,2,600,
"Early","Jun 3, 2025, 12:05 AM","Jun 3, 2025, 1:00 PM","","Dip",0,"",0,"warmup",-20,8,,,
`, "2025-06-03 00:05 Early 12h55m0s\nDip (Assisted): warmup 20lbx8;\n2025-07-03 23:00 Late 2h0m0s two\nlines\nDip: drop 25lbx8; A\nRun: 2000m 600s; A"},
		{"FitNotes", "fitnotes", `Date,Exercise,Category,Weight,Weight Unit,Reps,Distance,Distance Unit,Time,Comment
2025-04-29,Press (Each Side, Dumbbells),Shoulders,8.0,kgs,5,,,,slow, then fast
2025-04-29,"Pause" Deadlift 1" up,Back,70.0,kgs,7,,,,
2025-04-29,"Pause" Deadlift 1" up,Back,70.0,kgs,7,,,,
2025-04-29,"Open quote,Back,10,kgs,7,,,,
2025-04-30,Cycling,Cardio,,,,5.5,km,0:20:30,
`, "2025-04-29 12:00 Workout 0s\nPress (Each Side, Dumbbells): 8kgx5 slow, then fast;\n\"Pause\" Deadlift 1\" up: 70kgx7; 70kgx7;\n\"Open quote: 10kgx7;\n2025-04-30 12:00 Workout 20m30s\nCycling: 5500m 1230s;"},
		{"FitNotes with both units", "fitnotes", "Date,Exercise,Category,Weight (kg),Weight (lbs),Reps,Distance,Distance Unit,Time,Notes,Kind\n" +
			"2025-04-29,Row,Back,61.23,135,5,,,,,wr\n2025-04-29,Row,Back,60,132.28,5,,,,,w\n2025-04-29,Row,Back,,95,5,,,,,d\n",
			"2025-04-29 12:00 Workout 0s\nRow: 135lbx5; 60kgx5; 95lbx5;"},
		{"Fitbod", "fitbod", "Date,Exercise,Reps,Weight(kg),Duration(s),Distance(m),Incline,Resistance,isWarmup,Note,multiplier\n" +
			"2025-12-17 03:24:30 +0100,Curl, 8,11.339822735890994,0.0,0.0,0.0,0.0,true,, 2.0\n\n2025-12-18 03:00:00 +0000,Hiking, 0,0.0,125.4761,137.6197,0.0,0.0,false,, 0.0\n",
			"2025-12-17 02:24 Workout 0s\nCurl: warmup 25lbx8;\n2025-12-18 03:00 Workout 2m5.48s\nHiking: 137.62m 125.48s;"},
		{"Liftosaur", "liftosaur", `Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,Required RPE,Completed RPE,Required Weight Value,Required Weight Unit,Completed Weight Value,Completed Weight Unit,Completed Reps Time,Notes
2026-06-07T05:00:00.000Z,P,Day 1,"Row, Cable",1,5,,,,20,kg,,,,
2026-06-07T05:00:00.000Z,P,Day 1,"Row, Cable",0,12,8,7,9,10,kg,35,lb,2026-06-07T05:18:00.000Z,
2026-06-07T05:00:00.000Z,P,Day 1,Romanian Deadlift,0,8,8,,,20,kg,20,kg,,
`, "2026-06-07 05:00 Day 1 18m0s\nRow, Cable: 35lbx8 @9;\nRomanian Deadlift, Dumbbell: 20kgx8;"},
		{"a decimal comma that split its cell", "fitnotes", "Date,Exercise,Category,Weight (kgs),Reps,Distance,Distance Unit,Time\n" +
			"2025-04-29,Row,Back,70,5,7,,,\n2025-04-29,Row,Back,70,7,,,\n2025-04-29,Row,Back,70,1", "2025-04-29 12:00 Workout 0s\nRow: 70kgx7;\nskipped 2\nskipped 4"},
		{"two exports pasted together", "csv", "Date,Exercise,Weight (kg),Reps\n2025-04-29,Row,70,5\nDate,Exercise,Weight (lb),Reps\n2025-04-29,Row,70,5\n",
			"2025-04-29 12:00 Workout 0s\nRow: 70kgx5; 70lbx5;"},
	}
}

func TestLayouts(t *testing.T) {
	for _, s := range slices.Concat(samples(), appSamples(), sheetSamples()) {
		t.Run(s.name, func(t *testing.T) {
			file := read(t, s.text)
			if diff := cmp.Diff(s.format+"\n"+s.want, file.Format+"\n"+outline(file)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = strongHeader + "2025-06-13 18:30:00,Bíceps,31m,Curl à la barre,1,32.5,8,0,0,,,\n2025-06-03 07:05:00,Bíceps,31m,Curl à la barre,1,30,8,0,0,,,\n"
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	dates := func(first, second string) string {
		return swap("2025-06-13 18:30:00", first, "2025-06-03 07:05:00", second)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t"))
	bare16, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)
	windows, _ := charmap.Windows1252.NewEncoder().String(clean)
	want := outline(read(t, clean))
	for name, text := range map[string]string{
		"byte order mark": "\ufeff" + clean, "UTF-16 with tabs": utf16, "UTF-16 unmarked": bare16, "Windows-1252": windows,
		"CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"), "decimal commas": swap(",", ";", ".", ","), "quoted decimal comma": swap("32.5", `"32,5"`),
		"blank rows": swap("\n", "\n\n,,,\n"), "title": "sep=,\nMy training,,\n\n" + clean, "spaces": swap(",", ", "), "trailing separator": swap("\n", ",\n"),
		"header case": strings.ToUpper(strongHeader) + clean[len(strongHeader):], "unit in cell": swap("32.5", "32.5 kg"), "combining accents": swap("à", "a\u0300"),
		"day first": dates("13/06/2025 18:30", "03/06/2025 07:05"), "month first": dates("6/13/25 6:30 PM", "6/3/25 7:05 AM"),
		"serial dates": dates("45821.7708333", "45811.2951389"), "Unix times": dates("1749839400", "1748934300000"),
	} {
		if diff := cmp.Diff(want, outline(read(t, text))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAsksWhatTheFileLeavesOpen(t *testing.T) {
	text := []byte(strongHeader + "03/04/2025 18:30,A,31m,Row,1,100,8,0,0,,,\n")
	for field, options := range map[string]importer.Options{"date_order": {Unit: measure.Lb}, "unit": {DateOrder: stamp.DayFirst}} {
		_, err := importer.Read(text, options)
		if !fault.Is(err, fault.Ambiguous) || !strings.Contains(fault.ToAgent(err).Error(), field+"=") {
			t.Errorf("without %s: %v", field, err)
		}
	}
	zone, _ := time.LoadLocation("America/Los_Angeles")
	file, err := importer.Read(text, importer.Options{Unit: measure.Lb, DateOrder: stamp.MonthFirst, Zone: zone})
	if err != nil {
		t.Fatal(err)
	}
	if got := file.Workouts[0].Date + " " + outline(file); got != "2025-03-04 2025-03-05 02:30 A 31m0s\nRow: 100lbx8;" {
		t.Errorf("got %q", got)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		" \n": "empty", strongHeader: "no finished sets", "name,age\nAda,36\n": "not a workout export", "<!doctype html><html>": "web page",
		"Date,Exercise,Reps\n2025-01-01,Row,5\n": "no column for the weight", strongHeader + "soon,A,1m,Row,1,5,5,0,0,,,\n": "Line 2: “soon” is not a date",
		"SQLite format 3\x00": "backup database", strings.Repeat("x", importer.MaxBytes+1): "50 MB",
		"Date;Exercise;Weight (kg);Reps\n2025-01-01;Row;1,250;5\n":             "thousands mark",
		strongHeader + strings.Repeat("2025-01-01,A,1m,Row,1,5,5,0,0,,,\n", 3): "more than 2 sets",
	} {
		if _, err := importer.Read([]byte(text), importer.Options{Unit: measure.Kg, MostSets: 2}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestOutliers(t *testing.T) {
	for _, c := range []struct{ name, exercise, workouts, want string }{
		{"a slip in the only workout", "Bench Press", "86 86 846", "846"},
		{"a slip alone", "Bench Press", "860", "860"},
		{"a slip carried to the next workout", "Curl", "20|20|22|225|225|24|24", "225 225"},
		{"years of progress", "Deadlift", "40|60|80|100|130|160|190|220|250|280|310", ""},
		{"a ramp", "Squat", "20 60 100 180 260", ""},
		{"a heavy leg press", "Leg Press", "120|140|130|450|600|140|150", ""},
		{"a heavy leg press alone", "Leg Press", "700", ""},
		{"a slipped leg press", "Leg Press", "120|140|130|1400|140", "1400"},
	} {
		text := strongHeader
		for day, weights := range strings.Split(c.workouts, "|") {
			for i, weight := range strings.Fields(weights) {
				text += fmt.Sprintf("2025-01-%02d 10:00:00,A,1h,%s,%d,%s,5,0,0,,,\n", day+1, c.exercise, i+1, weight)
			}
		}
		var flagged []string
		for _, s := range read(t, text).Workouts {
			for i, set := range s.Sets {
				if set.Flagged && strings.Contains(s.Sources[i].Flag, set.Weight.Label()) {
					flagged = append(flagged, measure.Number(set.Value))
				}
			}
		}
		if got := strings.Join(flagged, " "); got != c.want {
			t.Errorf("%s: flagged %q, want %q", c.name, got, c.want)
		}
	}
}

func TestLiftingThatWasLeftRunningIsCountedAndNotFlagged(t *testing.T) {
	file := read(t, strongHeader+"2025-01-01 10:00:00,A,234h 29m,Row,1,50,5,0,0,,,\n2025-02-01 10:00:00,A,3h,Row,1,50,5,0,0,,,\n")
	if w := file.Workouts[0]; w.Flag != "" || w.Seconds() != 0 || !strings.Contains(fmt.Sprint(file.Remarks), "left running in 1 workout,") {
		t.Errorf("flag %q, %v s, remarks %q", w.Flag, w.Seconds(), file.Remarks)
	}
}

// BenchmarkRead runs up to the size limit: the bytes a second should not fall as the file grows.
func BenchmarkRead(b *testing.B) {
	for _, sets := range []int{23_000, 600_000} {
		var text strings.Builder
		text.WriteString(strongHeader)
		for i := range sets {
			start := time.Date(1985, 1, 1, 10*(i/20), 0, 0, 0, time.UTC).Format(time.DateTime)
			fmt.Fprintf(&text, "%s,\"Upper\",1h 5m,\"Exercise %d (Barbell)\",%d,%d.5,8.0,0,0.0,,,\n", start, i/4%200, i%4+1, 60+i%30)
		}
		b.Run(fmt.Sprint(sets, " sets"), func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			b.ReportAllocs()
			for b.Loop() {
				read(b, text.String())
			}
		})
	}
}
