// Loads the game, which does the rest.
"use strict";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Covers the game with a message. The game calls it too.
 * @param {string} text
 */
function showMessage(text) {
	element("message").textContent = `${text}.`;
	element("progress").hidden = true;
	element("notice").hidden = element("reload").hidden = false;
}

/**
 * Receives the program, showing how much has come. The response is made anew
 * because not every server knows the type that compiling as it comes needs.
 * @returns {Promise<Response>}
 */
async function receiveGame() {
	let response = await gameDownload;
	if (!response.ok) {
		// The error may be one that the browser has kept from an earlier visit.
		response = await fetch(response.url, { cache: "reload" });
	}
	if (!response.ok || !response.body) {
		throw new Error(`the server answered ${response.status}`);
	}
	const progress = /** @type {HTMLProgressElement} */ (element("progress"));
	const counter = new TransformStream({
		transform(chunk, stream) {
			progress.value += chunk.length;
			stream.enqueue(chunk);
		},
	});
	return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function play() {
	const go = new Go();
	const { instance } = await WebAssembly.instantiateStreaming(receiveGame(), go.importObject);
	go.exit = () => showMessage("the game crashed; the browser's console has the cause");
	await go.run(instance);
}

/** @param {Error} error */
function explainFailure(error) {
	if (location.protocol === "file:") {
		showMessage("the game needs a web server, and cannot be opened as a file. " +
			"In this folder, run “python3 -m http.server --bind 127.0.0.1”, then open http://localhost:8000");
		return;
	}
	showMessage(`the game could not be loaded (${error.message})`);
}

element("reload").addEventListener("click", () => location.reload());

// Only once the game is running, so that the two do not share the line. Plain http has no service workers.
addEventListener("started", () => navigator.serviceWorker?.register("worker.js").catch(console.warn));

play().catch(explainFailure);
