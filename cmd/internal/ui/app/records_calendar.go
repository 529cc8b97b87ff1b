package app

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/quarter/quarter/cmd/internal/media/vector"
	"github.com/quarter/quarter/cmd/internal/play/keep"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

const (
	dayWidth  = (sheetRight - sheetLeft) / 7
	dayHeight = 76.0
	daysTop   = sheetTop - 56
)

// dailyRuns is a daily game and its days.
type dailyRuns struct {
	game game.Game
	days keep.Calendar
}

// calendarSheets has this month for each daily game, and before it those in which it was played.
func calendarSheets(games []game.Game, history keep.History, now time.Time) (sheets []sheet) {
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
			sheets = append(sheets, sheet{titleOf(daily.game), name, func(c *vector.Canvas) {
				drawSheetHeading(c, titleOf(daily.game)+", "+first.Format("January 2006"), streak)
				daily.drawMonth(c, first, now)
			}})
		}
	}
	return sheets
}

// drawMonth lays out a month from Monday, and gives its best day a star.
func (d dailyRuns) drawMonth(c *vector.Canvas, first, now time.Time) {
	for i, name := range [...]string{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"} {
		c.Text(sheetLeft+dayWidth*(float64(i)+0.5), daysTop+10, centred(smallSize-1, faint), name)
	}
	offset, length, best := (int(first.Weekday())+6)%7, first.AddDate(0, 1, -1).Day(), 0
	for i := range length {
		if day := d.days.On(first.AddDate(0, 0, i)); day.Best > 0 && !day.Marked && (best == 0 || keep.Better(d.game, day.Best, best)) {
			best = day.Best
		}
	}
	for i := range length {
		x, y := sheetLeft+dayWidth*float64((offset+i)%7), daysTop-dayHeight*float64((offset+i)/7)
		cell, date := vector.Rect{Left: x + 3, Right: x + dayWidth - 3, Top: y - 3, Bottom: y - dayHeight + 3}, first.AddDate(0, 0, i)
		day := d.days.On(date)
		d.drawDay(c, cell, day, i+1, date.Equal(now.Truncate(24*time.Hour)))
		if best > 0 && day.Best == best && !day.Marked {
			drawBadge(c, cell.Right-16, cell.Top-16, 10, 1)
		}
	}
	c.Text(sheetMiddle, 100, centred(smallSize, soft), "Each day's best. A new day begins at "+
		now.Truncate(24*time.Hour).AddDate(0, 0, 1).Local().Format("15:04")+".")
}

func (d dailyRuns) drawDay(c *vector.Canvas, cell vector.Rect, day keep.Day, number int, today bool) {
	text, style, frame := "", centred(smallSize, soft), faint/2
	switch {
	case day.Best > 0:
		text, style, frame = resultText(d.game, day.Best), inked(space.Player1Ink, centred(bodySize, 1)), faint
	case day.Runs > 0:
		text, frame = "tried", faint
	case today:
		text = "today"
	}
	if day.Marked {
		text += "*"
	}
	if today {
		frame = 1
	}
	c.Box(cell, frame)
	c.Text(cell.Left+8, cell.Top-20, left(smallSize-1, max(frame, faint)), strconv.Itoa(number))
	c.Text((cell.Left+cell.Right)/2, cell.Bottom+14, within(dayWidth-18, style), text)
}
