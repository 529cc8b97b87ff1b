//go:build !js

package web_test

import (
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"

	"github.com/quarter/quarter/cmd/internal/platform/site"
	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/play/replay"
	"github.com/quarter/quarter/cmd/internal/play/session"
	"github.com/quarter/quarter/input"
	"github.com/quarter/quarter/objects/voyage"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/game"
)

func BenchmarkTheSiteGzipped(b *testing.B) {
	files := os.DirFS(testbrowser.Built(b))
	server, size := site.Serve(files), 0
	names, _ := fs.Glob(files, "*")
	for _, name := range names {
		request, answer := httptest.NewRequest("GET", "/"+name, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "gzip")
		server.ServeHTTP(answer, request)
		size += answer.Body.Len()
	}
	b.ReportMetric(float64(size)/1e6, "MB")
}

// BenchmarkAddressToAFlyingShip is a first visit, by a browser that is already running.
func BenchmarkAddressToAFlyingShip(b *testing.B) {
	for name, bytesASecond := range map[string]float64{"loopback": -1, "20Mbit": 20e6 / 8} {
		b.Run(name, func(b *testing.B) {
			served, page := testbrowser.Serve(b, testbrowser.Built(b)), testbrowser.Tab(b)
			response, err := served.Client().Get(served.Address + "game.wasm") // so that it has been compressed
			if err != nil {
				b.Fatal(err)
			}
			_ = response.Body.Close()
			testbrowser.Call(page, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
				MatchedNetworkConditions: []*network.Conditions{{DownloadThroughput: bytesASecond, UploadThroughput: -1}},
			})
			page.Prepare(`console.log = line => { if (line.includes('"kind":"ship"')) window.flying ??= performance.now() }`)
			page.Go(served.Address + "?log#coin=quarter&seed=1")
			page.Until("!!window.flying")
			b.ReportMetric(testbrowser.Eval[float64](page, "flying"), "ms")
		})
	}
}

// seekTicks is how far the viewer's arrow keys seek.
const seekTicks = 308

// busiestVoyage has the pilot fly a voyage, and says how many seeks lead to its fullest five seconds.
func busiestVoyage(b *testing.B) (link string, seeks int) {
	g := voyage.Game()
	stamp, err := g.Stamp(1, nil)
	if err != nil {
		b.Fatal(err)
	}
	s := session.Start(space.NewMix(), g, stamp)
	var objects []int
	for s.Ticks() == 0 || s.Mix.Phase() == space.Playing && s.Ticks() < 40_000 {
		if s.Ticks()%seekTicks == 0 {
			objects = append(objects, 0)
		}
		s.Step(s.Piloted(input.Held{}, session.Skills{game.Best}))
		for range s.Mix.Objects() {
			objects[len(objects)-1]++
		}
	}
	if link, err = replay.Fragment(s.Replay()); err != nil {
		b.Fatal(err)
	}
	return link, slices.Index(objects, slices.Max(objects))
}

// timeCallbacks adds up the time in animation frames and timers, which is all of Go's and the page's.
const timeCallbacks = `window.work = [0];
	const {requestAnimationFrame: frame, setTimeout: timer} = window;
	const timed = f => () => { const began = performance.now(); f(); work[work.length - 1] += performance.now() - began };
	window.requestAnimationFrame = f => frame(() => { work.push(0); timed(f)() });
	window.setTimeout = (f, ms) => timer(timed(f), ms)`

func BenchmarkABusyFrameOnASlowProcessor(b *testing.B) {
	served, page := testbrowser.Serve(b, testbrowser.Built(b)), testbrowser.Tab(b)
	link, seeks := busiestVoyage(b)
	page.Prepare(timeCallbacks)
	page.Go(served.Address + "?log" + link)
	page.AwaitScreen("replay")
	testbrowser.Eval[bool](page, "new Promise(checked => setTimeout(() => checked(true), 10000))") // the viewer checks the replay first
	page.Press("KeyP")
	page.Press(slices.Repeat([]string{"ArrowLeft"}, 4)...)
	page.Press(slices.Repeat([]string{"ArrowRight"}, seeks)...)
	testbrowser.Call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	page.Press("KeyP")
	work := testbrowser.Eval[[]float64](page, "work = [0]; new Promise(played => setTimeout(() => played(work), 5000))")
	page.Screenshot("busy")
	slices.Sort(work)
	b.ReportMetric(work[len(work)/2], "median-ms")
	b.ReportMetric(work[len(work)*95/100], "p95-ms")
	b.ReportMetric(float64(len(work)), "frames")
}

// fastClock gives the page playMinutes, which plays frames as fast as it can with a clock to match.
// A player turns, fires and starts again. The graphics card is left out, for speed.
const fastClock = `{
	let next, ahead = 0;
	const now = performance.now.bind(performance), instantiate = WebAssembly.instantiateStreaming;
	performance.now = () => now() + ahead;
	window.requestAnimationFrame = f => { next = f };
	WebAssembly.instantiateStreaming = async (...a) => { const r = await instantiate(...a); window.memory = r.instance.exports.mem; return r };
	for (const name of ["clear", "bufferData", "drawArraysInstanced"]) WebGL2RenderingContext.prototype[name] = () => {};
	const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, {code, bubbles: true}));
	window.playMinutes = async minutes => {
		for (let frame = 0; frame < minutes*3600; frame++) {
			if (frame % 1800 === 0) ["KeyR", "KeyD"].forEach(code => { key("keyup", code); key("keydown", code) });
			if (frame % 10 === 0) { key("keydown", "KeyK"); key("keyup", "KeyK") }
			if (frame % 60 === 0) await new Promise(rested => setTimeout(rested));
			ahead += 1000/60;
			next();
		}
		return memory.buffer.byteLength;
	};
}`

func BenchmarkMemoryOverTwentyMinutes(b *testing.B) {
	served, page := testbrowser.Serve(b, testbrowser.Built(b)), testbrowser.Tab(b)
	page.Prepare(fastClock)
	page.Go(served.Address + "#coin=voyage")
	for minutes := 5; minutes <= 20; minutes += 5 {
		wasm := testbrowser.Eval[float64](page, "playMinutes(5)")
		testbrowser.Call(page, heapprofiler.CollectGarbage, cdp.Empty{})
		heap := testbrowser.Call(page, runtime.GetHeapUsage, cdp.Empty{})
		b.ReportMetric((wasm+heap.UsedSize)/(1<<20), fmt.Sprintf("MiB-at-%02d-min", minutes))
	}
}
