// Package testdesktop is a virtual desktop for tests and benchmarks: an X server and
// a window manager of its own, keys from xdotool, and a look at the screen.
package testdesktop

import (
	"bufio"
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is how long anything may take. It only ends a test that has already failed.
const patience = 30 * time.Second

// bareOpenbox leaves out the usual menu and shortcuts, from which a stray click or key could start any program.
const bareOpenbox = `<openbox_config xmlns="http://openbox.org/3.4/rc">
	<desktops><number>1</number></desktops>
	<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
	<mouse><context name="Client">
		<mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
	</context></mouse>
</openbox_config>`

// Desktop is a running desktop. It is cleared away when the test ends.
type Desktop struct {
	tb  testing.TB
	dir string
	Env []string // for programs on this desktop
}

// New starts a desktop, or skips the test unless QUARTER_WINDOW_TESTS is set.
func New(tb testing.TB) *Desktop {
	tb.Helper()
	if os.Getenv("QUARTER_WINDOW_TESTS") == "" {
		tb.Skip("needs Xvfb, openbox and xdotool: make test installs them and sets QUARTER_WINDOW_TESTS=1")
	}
	if runtime.GOOS != "linux" {
		tb.Skip("the virtual desktop runs only on Linux")
	}
	d := &Desktop{tb: tb, dir: tb.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-fbdir", d.dir, "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	d.check(err)
	d.Start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)

	alsa := filepath.Join(d.dir, "no-sound.conf")
	d.check(os.WriteFile(alsa, []byte("pcm.!default { type hw; card 99 }\n"), 0o666))
	d.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "ALSA_CONFIG_PATH="+alsa, "PULSE_SERVER=unix:"+d.soundSocket(),
		"XDG_CONFIG_HOME="+d.dir, "XDG_DATA_HOME="+d.dir, "XDG_CACHE_HOME="+d.dir)
	config := filepath.Join(d.dir, "openbox.xml")
	d.check(os.WriteFile(config, []byte(bareOpenbox), 0o666))
	// Openbox answers questions before it is ready, and can miss a window that opens then.
	manager := exec.Command("openbox", "--config-file", config, "--startup", "touch "+strconv.Quote(filepath.Join(d.dir, "ready")))
	d.Start(manager)
	d.Until("the window manager to start", func() bool {
		_, err := os.Stat(filepath.Join(d.dir, "ready"))
		return err == nil
	})
	d.Do("mousemove 0 0") // the pointer is drawn on the screen, and starts in the middle
	return d
}

func (d *Desktop) check(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

// Process is a program on the desktop.
type Process struct {
	*exec.Cmd
	ended chan struct{}
}

// Ended reports whether the process has exited.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Stop ends the process, politely at first, and waits for it.
func (p *Process) Stop() {
	_ = p.Process.Signal(syscall.SIGTERM) // it may have ended already
	select {
	case <-p.ended:
	case <-time.After(5 * time.Second):
		_ = p.Process.Signal(syscall.SIGQUIT) // so that a Go program says what it was waiting for
		defer time.AfterFunc(time.Second, func() { _ = p.Process.Kill() }).Stop()
		<-p.ended
	}
}

// Start runs a program until it ends, or the test does.
func (d *Desktop) Start(cmd *exec.Cmd) *Process {
	d.tb.Helper()
	cmd.Env = d.Env
	d.check(cmd.Start())
	p := &Process{cmd, make(chan struct{})}
	go func() {
		_ = cmd.Wait() // the status is in ProcessState
		close(p.ended)
	}()
	d.tb.Cleanup(p.Stop)
	return p
}

// Try runs a command and returns its output, or "" if it fails.
func (d *Desktop) Try(name string, args ...string) string {
	cmd := exec.Command(name, args...)
	cmd.Env = d.Env
	out, _ := cmd.Output()
	return strings.TrimSpace(string(out))
}

// Do runs xdotool with the words of a line.
func (d *Desktop) Do(line string) {
	d.tb.Helper()
	cmd := exec.Command("xdotool", strings.Fields(line)...)
	cmd.Env = d.Env
	if out, err := cmd.CombinedOutput(); err != nil {
		d.tb.Fatalf("xdotool %s: %v: %s", line, err, out)
	}
}

// Until waits for something to be so.
func (d *Desktop) Until(what string, done func() bool) {
	d.tb.Helper()
	for start := time.Now(); !done(); time.Sleep(3 * time.Millisecond) {
		if time.Since(start) > patience {
			d.tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Greens returns the green level of each pixel in a part of the screen.
func (d *Desktop) Greens(area image.Rectangle) (levels []byte) {
	d.tb.Helper()
	dump, err := os.Open(filepath.Join(d.dir, "Xvfb_screen0")) // in xwd's format
	d.check(err)
	defer func() { _ = dump.Close() }()
	var header [20]uint32
	d.check(binary.Read(dump, binary.BigEndian, &header))
	start, width, height, stride := int(header[0]+12*header[19]), int(header[4]), int(header[5]), int(header[12])
	area = area.Intersect(image.Rect(0, 0, width, height))
	row := make([]byte, 4*area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		_, err := dump.ReadAt(row, int64(start+y*stride+4*area.Min.X))
		d.check(err)
		for x := range area.Dx() {
			levels = append(levels, row[4*x+1])
		}
	}
	return levels
}

// Lit counts the bright pixels in a part of the screen.
func (d *Desktop) Lit(area image.Rectangle) (n int) {
	d.tb.Helper()
	for _, level := range d.Greens(area) {
		if level > 128 {
			n++
		}
	}
	return n
}
