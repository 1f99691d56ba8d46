import { addRoute, createHandlerBoundToURL, type PrecacheEntry, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { commit } from '../src/store/commit';
import { checkFiles } from './offline-check';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const files = self.__WB_MANIFEST;

precache(files);
addRoute({ ignoreURLParametersMatching: [/.*/] });
// Only the app's own address: other pages may live below it on the same host.
const home = new URL(self.registration.scope).pathname;
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('index.html'), {
    allowlist: [new RegExp(`^${home.replace(/[^\w/]/g, '\\$&')}(index\\.html)?(\\?|$)`)],
  }),
);

// So that a first visit loads its later screens from the cache too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  const replyWith = (work: Promise<unknown>): void =>
    event.waitUntil(work.then((reply) => ports[0]?.postMessage(reply)));
  if (data?.write) replyWith(commit(data.write, data.format));
  else if (data?.check) replyWith(checkFiles(files, data.check === 'repair'));
  else if (data?.update) replyWith(self.skipWaiting());
});
