package testdesktop

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"time"
)

// stat returns a number from the process's line in /proc, counting fields as proc(5) does.
func (p *Process) stat(field int) float64 {
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid))
	_, rest, found := strings.Cut(string(line), ") ")
	if !found {
		return math.NaN() // it has ended, and no figure from it should look real
	}
	n, _ := strconv.ParseFloat(strings.Fields(rest)[field-3], 64)
	return n
}

// CPU returns the percentage of one core that the process uses during do.
func (p *Process) CPU(do func()) float64 {
	const user, system = 14, 15 // in hundredths of a second
	before, start := p.stat(user)+p.stat(system), time.Now()
	do()
	return (p.stat(user) + p.stat(system) - before) / time.Since(start).Seconds()
}

// Memory returns the process's resident size in MiB.
func (p *Process) Memory() float64 {
	const pages = 24
	return p.stat(pages) * float64(os.Getpagesize()) / (1 << 20)
}
