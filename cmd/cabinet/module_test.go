package cabinet_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarter/quarter/cmd/internal/platform/testdesktop"
)

// otherModule is a module beside this one, set up as docs/new-coin.md says.
type otherModule struct {
	t            *testing.T
	dir, program string
}

func newModule(t *testing.T, name string, files fs.FS) otherModule {
	t.Helper()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	m := otherModule{t: t, dir: dir, program: filepath.Join(dir, name)}
	m.run("go", "mod", "init", name)
	m.run("go", "work", "init", ".", root)
	return m
}

// buildModule makes a module of the files, runs its tests and builds its program.
func buildModule(t *testing.T, name string, files fs.FS) otherModule {
	t.Helper()
	m := newModule(t, name, files)
	if out := m.run("go", "test", "-v"); !strings.Contains(out, "--- PASS") {
		t.Fatalf("no test ran: %s", out)
	}
	m.run("go", "build", testdesktop.Quick, "-o", name)
	return m
}

func (m otherModule) run(name string, args ...string) string {
	m.t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = m.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s %v: %v: %s", name, args, err, out)
	}
	return string(out)
}

func TestAShieldAnEnemyAWeaponAndAPickupWorkFromAnotherModule(t *testing.T) {
	t.Parallel()
	m := buildModule(t, "outpost", os.DirFS("testdata/outpost"))
	for _, c := range []struct{ name, ticks, holds string }{
		{"the shield has stopped a shot", "130", `"kind":"cutter"`},
		{"a bolt is in flight", "140", `"kind":"bolt"`},
		{"the sentry is down", "160", `"score":300`},
		{"the gate has added a coin", "301", `"tick":301`},
		{"that coin has started its game", "302", `"coin":"quarter"`},
		{"the new game has gone on", "700", `"tick":399`},
	} {
		played := m.run(m.program, "sim", "--keys", "shield.keys", "--ticks", c.ticks, "--save", "a.qsave")
		if !strings.Contains(played, c.holds) {
			t.Errorf("%s: no %s in %s", c.name, c.holds, played)
		}
		if verified, _, _ := strings.Cut(m.run(m.program, "verify", "a.qsave"), `,"coin":{`); verified+"}\n" != played {
			t.Errorf("%s: it played as %s and verifies as %s", c.name, played, verified)
		}
		loaded := m.run(m.program, "sim", "--load", "a.qsave", "--ticks", "0")
		if loaded != played {
			t.Errorf("%s: it played as %s and loads as %s", c.name, played, loaded)
		}
	}
}
