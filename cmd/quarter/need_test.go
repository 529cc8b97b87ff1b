package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

const need = "../../scripts/need"

func TestOnAMacOnlyTheCompilerIsAskedFor(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	for toolsThere, wantAdvice := range map[string]bool{"true": false, "false": true} {
		mac := t.TempDir()
		for name, does := range map[string]string{"uname": "echo Darwin", "xcode-select": toolsThere} {
			if err := os.WriteFile(filepath.Join(mac, name), []byte("#!/bin/sh\n"+does+"\n"), 0o777); err != nil {
				t.Fatal(err)
			}
		}
		cmd := exec.Command(need, "build")
		cmd.Env = []string{"PATH=" + mac}
		out, err := cmd.CombinedOutput()
		if (err != nil) != wantAdvice || strings.Contains(string(out), "xcode-select --install") != wantAdvice || strings.Count(string(out), "\n") > 1 {
			t.Errorf("with the tools %s: %v, %q", toolsThere, err, out)
		}
	}
}

// The bash 3.2 of macOS takes the first pattern's bracket for the end of the substitution.
func TestNeedHasNoCaseInsideACommandSubstitution(t *testing.T) {
	script, err := os.ReadFile(need)
	if err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`\$\([^)]*\bcase\s`).Find(script); found != nil {
		t.Errorf("it has %s", found)
	}
}
