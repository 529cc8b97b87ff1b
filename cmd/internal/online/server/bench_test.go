package server

import (
	"context"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/quarter/quarter/cmd/internal/online/client"
	"github.com/quarter/quarter/cmd/internal/online/headless"
	"github.com/quarter/quarter/cmd/internal/online/protocol"
	"github.com/quarter/quarter/cmd/internal/online/socket"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/catalog"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

var tick = time.Duration(math.Round(float64(time.Second) / space.TicksPerSecond))

// drone sends what a player would, and plays no game. In place of a hash it sends the time.
type drone struct {
	ws     *websocket.Conn
	delays []time.Duration // of the other's buttons, from their being sent to their being read
}

func newDrone(b *testing.B, at url.URL, greeting protocol.Message, ticks int) *drone {
	ws, _, err := websocket.Dial(b.Context(), protocol.Socket(at), nil)
	if err != nil {
		b.Fatal(err)
	}
	d := &drone{ws, make([]time.Duration, 0, ticks)}
	d.say(greeting)
	return d
}

// say leaves an error for the reader to find.
func (d *drone) say(m protocol.Message) {
	_ = d.ws.Write(context.Background(), websocket.MessageBinary, protocol.Encode(m))
}

func (d *drone) hear() (protocol.Message, error) {
	_, frame, err := d.ws.Read(context.Background())
	if err != nil {
		return protocol.Message{}, err
	}
	return protocol.Decode(frame)
}

func (d *drone) room(b *testing.B, stage protocol.Stage) *protocol.Room {
	for {
		m, err := d.hear()
		if err != nil || m.Refusal != "" {
			b.Fatal(err, m.Refusal)
		}
		if m.Room != nil && m.Room.Stage == stage {
			return m.Room
		}
	}
}

func (d *drone) play(first, epoch time.Time, ticks int) {
	const pingEvery = 30 // ticks
	for i := range ticks {
		time.Sleep(time.Until(first.Add(time.Duration(i) * tick)))
		status := protocol.Status{Hash: uint64(time.Since(epoch))}
		d.say(protocol.Message{Inputs: &protocol.Inputs{Game: 1, From: i, Buttons: []input.Buttons{input.Fire}, Status: status}})
		if i%pingEvery == 0 {
			d.say(protocol.Message{Ping: &protocol.Ping{}})
		}
	}
}

// listen counts a tick that came with a later one as that much later.
func (d *drone) listen(epoch time.Time, ticks int) error {
	for len(d.delays) < ticks {
		m, err := d.hear()
		if err != nil {
			return err
		}
		if in := m.Inputs; in != nil {
			for age := range in.Buttons {
				d.delays = append(d.delays, time.Since(epoch)-time.Duration(in.Status.Hash)+time.Duration(age)*tick)
			}
		}
	}
	return nil
}

func megabytesInUse() float64 {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc+m.StackInuse) / 1e6
}

// load plays some rooms for a time. It returns every tick's delay, sorted, and the memory early and late.
// The drones are in the same process, so all three are upper bounds on the server's own.
func load(b *testing.B, rooms int, length time.Duration) (delays []time.Duration, early, late float64) {
	s, at := start(b, limited(func(l *Limits) {
		l.Rooms, l.NewRooms, l.Connections, l.PerAddress, l.Requests = rooms, rooms, 2*rooms, 2*rooms, 2*rooms
	}))
	defer s.stop("the benchmark is over")
	ticks := int(length / tick)
	var drones []*drone
	for range rooms {
		first := newDrone(b, at, opening(), ticks)
		second := newDrone(b, at, entering(first.room(b, protocol.Lobby).Code), ticks)
		ready := protocol.Message{Vote: &protocol.Vote{Ready: true, Round: second.room(b, protocol.Lobby).Round}}
		first.say(ready)
		second.say(ready)
		first.room(b, protocol.Playing)
		drones = append(drones, first, second)
	}
	var playing sync.WaitGroup
	epoch := time.Now()
	for i, d := range drones {
		defer func() { _ = d.ws.CloseNow() }()
		playing.Go(func() { d.play(epoch.Add(tick*time.Duration(i)/time.Duration(len(drones))), epoch, ticks) })
		playing.Go(func() {
			if err := d.listen(epoch, ticks); err != nil {
				b.Error(err)
			}
		})
	}
	time.Sleep(length / 10)
	early = megabytesInUse()
	time.Sleep(length * 8 / 10)
	late = megabytesInUse()
	playing.Wait()
	for _, d := range drones {
		delays = append(delays, d.delays...)
	}
	slices.Sort(delays)
	return delays, early, late
}

func percentile(sorted []time.Duration, p int) float64 {
	return sorted[len(sorted)*p/100].Seconds() * 1000
}

func BenchmarkAHundredRoomsInPlay(b *testing.B) {
	delays, early, late := load(b, 100, time.Minute)
	b.ReportMetric(percentile(delays, 50), "median-ms")
	b.ReportMetric(percentile(delays, 99), "p99-ms")
	b.ReportMetric(early, "early-MB")
	b.ReportMetric(late, "late-MB")
}

// BenchmarkTheMostRooms adds rooms until one tick in a hundred is later than the target.
func BenchmarkTheMostRooms(b *testing.B) {
	const step, most, target = 100, 1000, 5 // rooms, rooms and ms
	held := 0
	for rooms := step; rooms <= most && held == rooms-step; rooms += step {
		delays, _, _ := load(b, rooms, 8*time.Second)
		b.Logf("%d rooms: median %.2f ms, 99%% within %.2f", rooms, percentile(delays, 50), percentile(delays, 99))
		if percentile(delays, 99) < target {
			held = rooms
		}
	}
	b.ReportMetric(float64(held), "rooms")
}

// metered counts a socket's traffic, with the headers that TCP and IPv4 would put on each read and write.
type metered struct {
	net.Conn
	up, down *atomic.Int64
}

const packetHeaders = 52 // bytes

func (m metered) Read(p []byte) (int, error) {
	n, err := m.Conn.Read(p)
	m.down.Add(int64(n + packetHeaders))
	return n, err
}

func (m metered) Write(p []byte) (int, error) {
	m.up.Add(int64(len(p) + packetHeaders))
	return m.Conn.Write(p)
}

func BenchmarkTrafficOfAPlayer(b *testing.B) {
	for coin, players := range map[string]int{"coop": 2, "sprint": protocol.MaxPlayers} {
		b.Run(fmt.Sprint(coin, "-of-", players), func(b *testing.B) {
			_, at := start(b, Config{})
			var up, down atomic.Int64
			d := &socket.Dialler{Server: at, HTTP: &http.Client{Transport: &http.Transport{DialContext: func(_ context.Context, network, address string) (net.Conn, error) {
				conn, err := net.Dial(network, address)
				return metered{conn, &up, &down}, err
			}}}}
			g, _ := game.Find(catalog.Games(), coin)
			choice, _ := client.Choice(g, nil)
			config := headless.Config{Config: client.Config{Dial: d.Dial, Games: catalog.Games()}, Pilot: game.Regular, Ticks: 600, Players: players}
			var guests sync.WaitGroup
			play := func(config headless.Config) {
				if _, err := headless.Play(b.Context(), config); err != nil {
					b.Error(err)
				}
			}
			host := config
			host.Open, host.Entered = &choice, func(code string) {
				config.Code = code
				for range players - 1 {
					guests.Go(func() { play(config) })
				}
			}
			play(host)
			guests.Wait()
			each := float64(players*config.Ticks) * tick.Seconds() * 1000
			b.ReportMetric(float64(up.Load())/each, "up-KB/s")
			b.ReportMetric(float64(down.Load())/each, "down-KB/s")
		})
	}
}
