package settings

import (
	"testing"

	"github.com/pelletier/go-toml/v2/unstable"
)

func TestEveryWayOfWritingANumberReadsAsDecimal(t *testing.T) {
	for raw, want := range map[string]string{
		"1_024": "1024", "+60": "60", "0x4_00": "1024", "0o17": "15", "0b11": "3", "-0": "0",
		"5e-1": "0.5", "1_0.2_5": "10.25", "+0.50": "0.5", "99999999999999999999": "99999999999999999999",
	} {
		var parser unstable.Parser
		parser.Reset([]byte("n = " + raw))
		if !parser.NextExpression() {
			t.Fatalf("%s: %v", raw, parser.Error())
		}
		if got := textOf(parser.Expression().Value(), raw); got != want {
			t.Errorf("%s reads as %s, not %s", raw, got, want)
		}
	}
}
