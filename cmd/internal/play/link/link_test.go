package link

import (
	"strings"
	"testing"
)

func TestALinkIsFoundHoweverItWasPassedOn(t *testing.T) {
	const address = "https://example.org/a%20game/"
	for _, text := range []string{
		address + "#room=AB-cd_9",
		"Join me: <" + address + "#room=AB-cd_9>.",
		"100% #1 [here](" + address + "#room=AB-cd_9)!",
		`"` + address + `%23room%3DAB-cd_9"?`,
		"> " + address + "#room=AB-\r\n> cd_9",
		address + "#room=AB-c%0D%0Ad_9%",
	} {
		found := Find(text)
		if found.Kind != Room || found.Address != address || strings.Join(found.Words(), "") != "AB-cd_9" {
			t.Errorf("%q gives %+v", text, found)
		}
	}
}

func TestOtherTextIsNoLink(t *testing.T) {
	for _, text := range []string{"", "#", "%23", "a.qreplay", "#room", "#rooms=A", "notes#1.qreplay"} {
		if found := Find(text); found.Kind != "" {
			t.Errorf("%q gives %+v", text, found)
		}
	}
}

func TestTheValuesOfAnAddressLeaveOutTheSentenceRoundIt(t *testing.T) {
	for _, text := range []string{"#coin=daily-voyage&seed=7", "#seed=7&coin=daily-voyage).", "%23coin%3Ddaily-voyage%26seed%3D7! Try it"} {
		coin, _ := Find(text).Value(Coin)
		seed, _ := Find(text).Value(Seed)
		if _, hasRoom := Find(text).Value(Room); coin != "daily-voyage" || seed != "7" || hasRoom {
			t.Errorf("%q gives the coin %q and the seed %q", text, coin, seed)
		}
	}
}
