package testdesktop

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// SampleRate is that of a Recording.
const SampleRate = 48_000

func (d *Desktop) soundSocket() string { return filepath.Join(d.dir, "s") }

// Speakers gives the desktop a sound device: a PulseAudio server of its own, playing
// into nothing. Stopping the server takes it away. Without PulseAudio it skips the test.
func (d *Desktop) Speakers() (server *Process) {
	d.tb.Helper()
	if _, err := exec.LookPath("pulseaudio"); err != nil {
		d.tb.Skip("needs PulseAudio, its utilities and its ALSA plug-in: scripts/need ci installs them")
	}
	alsa := filepath.Join(d.dir, "sound.conf")
	d.check(os.WriteFile(alsa, []byte("pcm.!default { type pulse }\n"), 0o666))
	d.Env = append(d.Env, "HOME="+d.dir, "PULSE_RUNTIME_PATH="+d.dir, "ALSA_CONFIG_PATH="+alsa)
	server = d.Start(exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-null-sink sink_name=speakers rate=48000 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+d.soundSocket()))
	d.Until("the sound server", func() bool { return d.Try("pactl", "info") != "" })
	return server
}

// Recording is one channel of what the Speakers played.
type Recording struct {
	Samples []float64
	Arrived []time.Time // when each sample reached the recorder
}

// Record returns what the Speakers play during do.
func (d *Desktop) Record(do func()) (r Recording) {
	d.tb.Helper()
	in, out := io.Pipe()
	cmd := exec.Command("parec", "-d", "speakers.monitor", "--format=float32le", "--rate=48000", "--channels=1", "--latency-msec=5")
	cmd.Stdout = out
	recorder, read := d.Start(cmd), make(chan struct{})
	go func() {
		defer close(read)
		samples, sample := bufio.NewReader(in), make([]byte, 4)
		for {
			if _, err := io.ReadFull(samples, sample); err != nil {
				return
			}
			r.Samples = append(r.Samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(sample))))
			r.Arrived = append(r.Arrived, time.Now())
		}
	}()
	d.Until("the recorder", func() bool { return d.Try("pactl", "list", "short", "source-outputs") != "" })
	do()
	recorder.Stop()
	d.check(out.Close())
	<-read
	return r
}

// Listen returns the loudest sample that the Speakers play during do.
func (d *Desktop) Listen(do func()) (peak float64) {
	d.tb.Helper()
	heard := d.Record(do).Samples
	if len(heard) == 0 {
		d.tb.Fatal("nothing was recorded")
	}
	for _, sample := range heard {
		peak = max(peak, math.Abs(sample))
	}
	return peak
}

// FirstSound returns how long after a moment something was first heard.
func (r Recording) FirstSound(after time.Time) (delay time.Duration, heard bool) {
	const audible = 0.005
	for i, sample := range r.Samples {
		if math.Abs(sample) > audible && r.Arrived[i].After(after) {
			return r.Arrived[i].Sub(after), true
		}
	}
	return 0, false
}

// Gaps counts the silences of a millisecond or more between the sounds.
func (r Recording) Gaps() (gaps int) {
	silent, begun := 0, false
	for _, sample := range r.Samples {
		if sample == 0 {
			silent++
			continue
		}
		if begun && silent >= SampleRate/1000 {
			gaps++
		}
		silent, begun = 0, true
	}
	return gaps
}
