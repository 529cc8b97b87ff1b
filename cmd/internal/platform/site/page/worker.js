// Keeps one release of the site, whole, for play offline. The builder puts
// `release` and `files` before this, so each release is a new worker.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Caches belong to the whole host, which may have other games under other paths.
const prefix = `${home} `;
const cacheName = prefix + release;

async function install() {
	const cache = await caches.open(cacheName);
	// An address that names the release cannot be stale, so it need not be fetched again.
	await cache.addAll(files.map((file) => new Request(file, { cache: file.includes("?") ? "force-cache" : "reload" })));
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
