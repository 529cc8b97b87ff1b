//go:build !js

package web_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/quarter/quarter/cmd/internal/platform/testbrowser"
	"github.com/quarter/quarter/cmd/internal/storage/storetest"
	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/objects/sprint"
)

// watchThread notes in window.longest the most ms for which the page's thread has been kept from a timer. Drawing is
// emptied, since the software renderer alone takes longer than a frame. window.memory is Go's, which never shrinks.
const watchThread = `window.longest = 0;
	let last = performance.now();
	setInterval(() => { const now = performance.now(); longest = Math.max(longest, now - last); last = now }, 1);
	for (const call of ["drawArrays", "clear", "texImage2D"]) WebGL2RenderingContext.prototype[call] = () => {};
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...all) => {
		const made = await instantiate(...all);
		window.memory = made.instance.exports.mem;
		return made;
	}`

// BenchmarkManyRecords starts a page on 2,000 records, on 20,000 and on none, in turn. Only the first are
// restored: a page checks games several times more slowly than the desktop does.
func BenchmarkManyRecords(b *testing.B) {
	counts, sites, p := []int{0, 2000, 20_000}, map[int]testbrowser.Site{}, testbrowser.Open(b)
	for _, count := range counts {
		sites[count] = testbrowser.Serve(b, testbrowser.Built(b))
	}
	for _, count := range counts[1:] {
		tab := p.NewTab()
		tab.Prepare(watchThread)
		tab.Go(sites[count].Address + "?log")
		if records := storetest.Years(sprint.Game(), objects.QuarterGame(), count); count == counts[1] {
			restore(b, tab, records)
		} else {
			plant(tab, records)
		}
		b.ReportMetric(longestWaitForATable(tab, sites[count]), fmt.Sprint("table-ms-", count))
		tab.Do(chromedp.Navigate("about:blank"))
	}
	front(p)
	starts := map[int][]float64{}
	for range 7 {
		for _, count := range counts {
			p.Go(sites[count].Address)
			starts[count] = append(starts[count], testbrowser.Eval[float64](p, `performance.getEntriesByName("first frame")[0].startTime`))
		}
	}
	median := func(count int) float64 { return slices.Sorted(slices.Values(starts[count]))[len(starts[count])/2] }
	b.ReportMetric(median(0), "first-frame-ms-0")
	for _, count := range counts[1:] {
		b.ReportMetric(median(count)/median(0), fmt.Sprint("first-frame-x-", count))
	}
}

// longestWaitForATable is the median of five openings of High scores.
func longestWaitForATable(tab *testbrowser.Page, site testbrowser.Site) (ms float64) {
	tab.Go(site.Address + "?log")
	for start := time.Now(); time.Since(start) < 10*time.Minute && !testbrowser.Eval[bool](tab, hasIndex); {
		time.Sleep(time.Second)
	}
	time.Sleep(10 * time.Second) // for the index to be read
	tab.Press("ArrowUp", "ArrowUp", "Enter")
	var waits []float64
	for range 5 {
		testbrowser.Eval[float64](tab, "longest = 0")
		tab.Press("Enter")
		time.Sleep(time.Second)
		waits = append(waits, testbrowser.Eval[float64](tab, "longest"))
		tab.Press("Escape")
	}
	return slices.Sorted(slices.Values(waits))[len(waits)/2]
}

const hasIndex = `new Promise(done => indexedDB.open("quarter").onsuccess = ({target}) =>
	target.result.transaction("files").objectStore("files").count([".", "data", "index.jsonl"]).onsuccess = ({target}) => done(target.result > 0))`

func restore(b *testing.B, tab *testbrowser.Page, records map[string][]byte) {
	tab.AnswerPickers(onDisk(b, "data.zip", storetest.Zip(records)))
	tab.Press("ArrowUp", "ArrowUp", "Enter", "ArrowUp", "Enter")
	tab.AwaitScreen("import")
	start := time.Now()
	tab.Press("Enter")
	for !strings.Contains(strings.Join(tab.Console(), ""), fmt.Sprintf("new games: %d;", len(records))) {
		if time.Sleep(time.Second / 4); time.Since(start) > 20*time.Minute {
			b.Fatal(tab.Console())
		}
	}
	b.ReportMetric(time.Since(start).Seconds(), "restore-s")
	b.ReportMetric(testbrowser.Eval[float64](tab, "memory.buffer.byteLength / 1e6"), "restore-MB")
}

// plant puts records straight into the page's database.
func plant(tab *testbrowser.Page, records map[string][]byte) {
	all, _ := json.Marshal(records)
	testbrowser.Eval[bool](tab, `new Promise(done => indexedDB.open("quarter").onsuccess = ({target}) => {
		const table = target.result.transaction("files", "readwrite").objectStore("files");
		for (const [name, file] of Object.entries(`+string(all)+`)) table.put(Uint8Array.fromBase64(file), ["records", "data", name.split("/")[1]]);
		table.transaction.oncomplete = () => done(true);
	})`)
}
