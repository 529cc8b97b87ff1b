package records

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/cmd/internal/ui/kit"
	"github.com/quarter/quarter/cmd/internal/ui/words"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

// dailyRuns is a daily game and its days.
type dailyRuns struct {
	game game.Game
	days keep.Calendar
}

// calendarSheets has this month for each daily game, and before it those in which it was played.
func calendarSheets(games []game.Game, history keep.History, now time.Time) (sheets []kit.Row) {
	now = now.UTC()
	thisMonth := now.Format("200601")
	months := map[string][]dailyRuns{}
	for _, g := range games {
		if !g.Daily {
			continue
		}
		daily, played := dailyRuns{g, history.Calendar(g)}, map[string]bool{thisMonth: true}
		for seed := range daily.days {
			date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
			if err == nil && date.Before(now) { // any other seed was chosen by hand
				played[date.Format("200601")] = true
			}
		}
		for month := range played {
			months[month] = append(months[month], daily)
		}
	}
	for _, month := range slices.Backward(slices.Sorted(maps.Keys(months))) {
		first, _ := time.Parse("200601", month)
		name := first.Format("Jan")
		if first.Year() != now.Year() {
			name = first.Format("Jan '06")
		}
		for _, daily := range months[month] {
			streak := ""
			if days := daily.days.Streak(now); days > 1 && month == thisMonth {
				streak = fmt.Sprintf("%d days in a row", days)
			}
			sheets = append(sheets, kit.Row{Label: words.Title(daily.game), Value: name, Shows: func() []kit.Block { return daily.month(first, now, streak) }})
		}
	}
	return sheets
}

// result writes a day's best, or else whether it was tried.
func (d dailyRuns) result(day keep.Day) (text string) {
	switch {
	case day.Best > 0:
		text = words.Result(d.game, day.Best)
	case day.Runs > 0:
		text = "tried"
	}
	if day.Marked {
		text += "*"
	}
	return text
}

// month is a calendar, and for a screen whose cells are too small for them, a list of its results.
func (d dailyRuns) month(first, now time.Time, streak string) []kit.Block {
	var list kit.Table
	name, best := "A calendar", 0
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		day := d.days.On(date)
		if day.Best > 0 && !day.Marked && (best == 0 || keep.Better(d.game, day.Best, best)) {
			best = day.Best
		}
		if result := d.result(day); result != "" {
			list = append(list, kit.Line{Cells: []string{date.Format("Mon 2"), result}})
			name += date.Format(". Mon 2: ") + result
		}
	}
	today := now.Truncate(24 * time.Hour)
	return []kit.Block{
		kit.Text{Words: first.Format("January 2006"), Size: kit.Item},
		kit.Text{Words: streak, Size: kit.Small, Ink: space.FireInk},
		kit.Picture{Name: name, Shape: 1, Most: 440, Stretches: true, Draw: func(c *vector.Canvas, at vector.Rect, size kit.Sizes) {
			d.drawMonth(c, at, size[kit.Tiny], first, today, best)
		}},
		kit.IfCompact{list},
		kit.Text{Words: "Each day's best. A new day begins at " + today.AddDate(0, 0, 1).Local().Format("15:04") + ".", Size: kit.Small, Soft: true},
	}
}

// drawMonth lays out a month from Monday, and gives its best day a star.
func (d dailyRuns) drawMonth(c *vector.Canvas, at vector.Rect, size float64, first, today time.Time, best int) {
	top := at.Top - 2*size
	width, height := at.Width()/7, (top-at.Bottom)/6
	for i, name := range [...]string{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"} {
		c.Text(at.Left+width*(float64(i)+0.5), top+size*0.7, kit.Centred(size, kit.Soft), name)
	}
	place := (int(first.Weekday()) + 6) % 7
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		cell := vector.Rect{Right: width, Bottom: -height}.Moved(at.Left+width*float64(place%7), top-height*float64(place/7)).Grown(-size / 5)
		place++
		day := d.days.On(date)
		ink := space.PlainInk
		frame := kit.Faint / 2
		if day.Runs > 0 {
			ink, frame = space.Player1Ink, kit.Soft
		}
		if date.Equal(today) {
			frame = 1
		}
		c.Box(cell, ink, frame)
		c.Text(cell.Left+size/2, cell.Top-1.6*size, kit.Inked(ink, kit.Left(size, max(frame, kit.Faint))), strconv.Itoa(date.Day()))
		if x, _ := cell.Centre(); c.Measure(kit.Left(size, 1), d.result(day)) < cell.Width()-2 {
			c.Text(x, cell.Bottom+0.7*size, kit.Inked(ink, kit.Centred(size, 1)), d.result(day))
		}
		if best > 0 && day.Best == best && !day.Marked {
			kit.DrawBadge(c, cell.Right-size, cell.Top-1.1*size, 0.7*size, 1)
		}
	}
}
