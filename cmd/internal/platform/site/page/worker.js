// Keeps one release of the site, whole, for play offline. The builder puts
// `release` and `files` before this, so each release is a new worker.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Caches belong to the whole host, which may have other games under other paths.
const prefix = `${home} `;
const cacheName = prefix + release;

/**
 * Fetches a file, and fails on an error or on the wrong content.
 * @param {SiteFile} file
 * @param {RequestCache} cache
 */
async function fetchChecked({ address, integrity }, cache) {
	const response = await fetch(address, { cache, integrity });
	if (!response.ok) {
		throw new Error(`the server answered ${response.status} for ${address}`);
	}
	// The page has no hash, since some hosts add to it.
	if (address === "./" && !(await response.clone().text()).includes(release)) {
		throw new Error(`the page is not that of release ${release}`);
	}
	return response;
}

/**
 * Takes the browser's own copy of a file if its hash proves it right, and otherwise asks the server.
 * @param {SiteFile} file
 */
function download(file) {
	const fromServer = () => fetchChecked(file, "reload");
	return file.integrity ? fetchChecked(file, "force-cache").catch(fromServer) : fromServer();
}

// If this fails, the older release stays, and the browser tries again at the next visit.
async function install() {
	const cache = await caches.open(cacheName);
	await Promise.all(files.map(async (file) => cache.put(file.address, await download(file))));
	await worker.skipWaiting();
}

async function dropOlderReleases() {
	const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
	await Promise.all(older.map((name) => caches.delete(name)));
	await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
	const { origin, pathname } = new URL(request.url);
	const isPage = [home, `${home}index.html`].includes(origin + pathname);
	return (await caches.match(isPage ? home : request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
