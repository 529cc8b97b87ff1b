package testdesktop

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
)

// Speakers gives the desktop a sound device: a PulseAudio server of its own, playing
// into nothing. Without PulseAudio it skips the test.
func (d *Desktop) Speakers() {
	d.tb.Helper()
	if _, err := exec.LookPath("pulseaudio"); err != nil {
		d.tb.Skip("needs PulseAudio, its utilities and its ALSA plug-in: scripts/need ci installs them")
	}
	socket, alsa := filepath.Join(d.dir, "s"), filepath.Join(d.dir, "sound.conf")
	d.check(os.WriteFile(alsa, []byte("pcm.!default { type pulse }\n"), 0o666))
	d.Env = append(d.Env, "HOME="+d.dir, "PULSE_RUNTIME_PATH="+d.dir, "PULSE_SERVER=unix:"+socket, "ALSA_CONFIG_PATH="+alsa)
	d.Start(exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket,
		"-L", "module-null-sink sink_name=speakers rate=48000 format=float32le norewinds=1"))
	d.Until("the sound server", func() bool { return d.Try("pactl", "info") != "" })
}

// Listen returns the loudest sample that the Speakers play during do.
func (d *Desktop) Listen(do func()) (peak float64) {
	d.tb.Helper()
	var heard bytes.Buffer
	cmd := exec.Command("parec", "-d", "speakers.monitor", "--format=float32le", "--latency-msec=20")
	cmd.Stdout = &heard
	recorder := d.Start(cmd)
	d.Until("the recorder", func() bool { return d.Try("pactl", "list", "short", "source-outputs") != "" })
	do()
	recorder.Stop()
	if heard.Len() == 0 {
		d.tb.Fatal("nothing was recorded")
	}
	for heard.Len() >= 4 {
		peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(heard.Next(4))))))
	}
	return peak
}
