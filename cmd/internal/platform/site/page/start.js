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
 * Fetches the program, showing how much has come. The response is made anew
 * because not every server knows the type that compiling as it comes needs.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function fetchGame(address) {
	const response = await fetch(address);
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

/** @param {string} address */
async function play(address) {
	const go = new Go();
	const { instance } = await WebAssembly.instantiateStreaming(fetchGame(address), go.importObject);
	go.exit = () => showMessage("the game crashed; the browser's console has the cause");
	await go.run(instance);
}

element("reload").addEventListener("click", () => location.reload());

// Only once the game is running, so that the two do not share the line. Plain http has no service workers.
addEventListener("started", () => navigator.serviceWorker?.register("worker.js").catch(console.warn));

play(document.currentScript?.dataset.game ?? "").catch((error) => showMessage(`the game could not be loaded (${error.message})`));
