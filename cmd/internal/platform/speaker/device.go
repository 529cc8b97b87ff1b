package speaker

import (
	"github.com/gen2brain/malgo"

	"github.com/quarter/quarter/cmd/internal/media/sound"
)

// periodMilliseconds is how much sound waits for the device. Much less breaks up on a busy machine.
const periodMilliseconds = 40

type backend = malgo.Backend

// backends are tried in turn; those of other systems fail at once. Left to
// itself, malgo would settle for one that plays into nothing.
var backends = []backend{
	malgo.BackendWasapi, malgo.BackendDsound, malgo.BackendCoreaudio,
	malgo.BackendPulseaudio, malgo.BackendAlsa, malgo.BackendSndio, malgo.BackendOss,
}

// device is a back end's default output.
type device struct {
	context *malgo.AllocatedContext
	stream  *malgo.Device
}

// openDevice returns a device that is playing. It calls fill from a thread of its own.
func openDevice(b backend, fill func(samples []byte)) (*device, error) {
	defer hushLibraries()()
	context, err := malgo.InitContext([]backend{b}, malgo.ContextConfig{}, nil)
	if err != nil {
		return nil, err
	}
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate, config.PeriodSizeInMilliseconds = sound.Rate, periodMilliseconds
	config.Playback.Format, config.Playback.Channels = malgo.FormatF32, 2
	config.NoFixedSizedCallback = 1 // the mixer fills any length, so no further buffer is needed
	config.Alsa.NoMMap = 1          // ALSA's plug-ins lack it
	d := &device{context: context}
	d.stream, err = malgo.InitDevice(context.Context, config, malgo.DeviceCallbacks{
		Data: func(samples, _ []byte, _ uint32) { fill(samples) },
	})
	if err == nil {
		err = d.stream.Start()
	}
	if err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *device) rest(rest bool) error {
	if rest {
		return d.stream.Stop()
	}
	return d.stream.Start()
}

func (d *device) close() {
	if d.stream != nil {
		d.stream.Uninit()
	}
	_ = d.context.Uninit() // it is being thrown away
	d.context.Free()
}
