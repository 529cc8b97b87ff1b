//go:build js

package web

// offerLink shows a link in the page's own dialog. A browser shares or copies
// only in answer to a click, and the dialog's buttons give it one.
func offerLink(fragment string) {
	element("link").Set("value", location.Get("origin").String()+location.Get("pathname").String()+fragment)
	element("send").Set("hidden", !navigator.Get("share").Truthy())
	element("sharing").Call("showModal")
}

func listenToSharing(say func(string)) {
	link, dialog := element("link"), element("sharing")
	on(element("send"), "click", func(event) {
		navigator.Call("share", map[string]any{"title": document.Get("title"), "url": link.Get("value")}).Call("catch", ignore)
		dialog.Call("close")
	})
	on(element("copy"), "click", func(event) {
		link.Call("select")
		if document.Call("execCommand", "copy").Bool() { // navigator.clipboard is missing on plain http
			dialog.Call("close")
			say("The link has been copied.")
		}
	})
	on(dialog, "close", func(event) { document.Get("activeElement").Call("blur") }) // the keys are the game's again
}
