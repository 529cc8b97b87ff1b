package testdesktop

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// Game is the real program in its window.
type Game struct {
	*Desktop
	*Process
	Stderr bytes.Buffer // read it only after the process has ended
	log    string
}

// Line is a line of the program's log.
type Line struct{ Msg, Name, Kind, Coin, Text string }

// Launch starts the program with a log, and does not wait for it.
func (d *Desktop) Launch(program string, args ...string) *Game {
	d.tb.Helper()
	g := &Game{Desktop: d, log: filepath.Join(d.tb.TempDir(), "log")}
	cmd := exec.Command(program, append(args, "--log", g.log)...)
	cmd.Stderr = &g.Stderr
	g.Process = d.Start(cmd)
	return g
}

// Play is Launch, and waits until the window has a picture and the keyboard.
func (d *Desktop) Play(program string, args ...string) *Game {
	d.tb.Helper()
	g := d.Launch(program, args...)
	d.Until("the first frame", func() bool { return g.Count(Line{Msg: "first frame"}) > 0 })
	d.Until("the focus", func() bool { return g.Window() != "" })
	return g
}

// Serve runs quarter serve on loopback until the test ends, and returns its host and port.
func (d *Desktop) Serve(program string, args ...string) (server *Process, address string) {
	d.tb.Helper()
	cmd := exec.Command(program, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	out, err := cmd.StdoutPipe()
	d.check(err)
	server = d.Start(cmd)
	line, _ := bufio.NewReader(out).ReadString('\n')
	at, err := url.Parse(strings.TrimSpace(line))
	if err != nil || at.Host == "" {
		d.tb.Fatalf("the server's first line is %q", line)
	}
	return server, at.Host
}

// Window returns the id of the window that has the focus.
func (d *Desktop) Window() string {
	id := d.Try("xdotool", "getactivewindow")
	if id == "" {
		d.Try("xdotool", "set_desktop", "0") // wakes a window manager that fell asleep with a request unread
	}
	return id
}

// Log returns the log so far.
func (g *Game) Log() (lines []Line) {
	text, _ := os.ReadFile(g.log) // it may not exist yet
	for line := range bytes.Lines(text) {
		var l Line
		if json.Unmarshal(line, &l) == nil {
			lines = append(lines, l)
		}
	}
	return lines
}

// Count returns how many lines of the log are just like want.
func (g *Game) Count(want Line) (n int) {
	for _, l := range g.Log() {
		if l == want {
			n++
		}
	}
	return n
}

// Events returns how many events of a kind have been logged.
func (g *Game) Events(kind string) int { return g.Count(Line{Msg: "event", Kind: kind}) }

// Screen returns the name of the top screen.
func (g *Game) Screen() (name string) {
	for _, l := range g.Log() {
		if l.Msg == "screen" {
			name = l.Name
		}
	}
	return name
}

// Link returns the link of the room that was entered last, or "".
func (g *Game) Link() (link string) {
	for _, l := range g.Log() {
		if l.Msg == "room" {
			link = l.Text
		}
	}
	return link
}

// Press presses keys, named as xdotool does, and waits for a screen to be on top.
func (g *Game) Press(keys, screen string) {
	g.tb.Helper()
	if keys != "" {
		g.Do("key " + keys)
	}
	g.Until(fmt.Sprintf("the %s screen after %q", screen, keys), func() bool { return g.Screen() == screen })
}

// LitAround counts the bright pixels Around a point.
func (g *Game) LitAround(x, y, reach int) int { return g.Lit(g.Around(x, y, reach)) }

// Around returns the part of the screen within reach of a point of the field, in a window of any shape.
func (g *Game) Around(x, y, reach int) image.Rectangle {
	info := map[string]int{}
	for line := range strings.Lines(g.Try("xwininfo", "-id", g.Window())) {
		name, value, _ := strings.Cut(line, ":")
		info[strings.TrimSpace(name)], _ = strconv.Atoi(strings.TrimSpace(value))
	}
	width, height := info["Width"], info["Height"]
	field := min(width, height*4/3)
	at := image.Pt(info["Absolute upper-left X"]+width/2+(x-512)*field/1024, info["Absolute upper-left Y"]+height/2-(y-384)*field/1024)
	return image.Rectangle{at, at}.Inset(-reach * field / 1024)
}
