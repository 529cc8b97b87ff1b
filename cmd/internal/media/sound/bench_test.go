package sound

import (
	"testing"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
)

// BenchmarkASecondOfBattle is an engine, a siren, four shots and two rocks.
func BenchmarkASecondOfBattle(b *testing.B) {
	m, buffer := newMixer(), make([]byte, Rate/60*FrameSize)
	hum := []space.Event{{Kind: objects.Thrusting}, {Kind: objects.Siren}}
	shot, rock := []space.Event{{Kind: objects.Fired}}, []space.Event{{Kind: objects.RockBroken, Value: int(objects.Large)}}
	for b.Loop() {
		for tick := range 60 {
			m.Hear(sounds, hum)
			if tick%15 == 0 {
				m.Hear(sounds, shot)
			}
			if tick%30 == 0 {
				m.Hear(sounds, rock)
			}
			_, _ = m.Read(buffer)
		}
	}
}
