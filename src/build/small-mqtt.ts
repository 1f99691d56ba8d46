import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** MQTT.js, and those of its dependencies that take Node's globals for granted. */
const MQTT_MODULE = /\/node_modules\/(mqtt\/build|rfdc|process-nextick-args)\//;
const EMPTY = '\0small-mqtt:empty';

/**
 * What MQTT.js imports and the relay never calls: other transports, the parser of addresses (it is given their
 * parts), timers in a worker (the policy forbids one from a blob), and the topic aliases of MQTT 5.
 */
const UNUSED = /^(\.\/(tcp|tls|wx|ali)|ws|url|worker-timers|\.\.\/topic-alias-send)$/;

/** Both packages come with MQTT.js. */
const GLOBALS = "const { Buffer } = require('buffer/'), process = require('process/browser');";

/** Bundles MQTT.js from its modules, which saves 40 kB on its ready bundle. `npm run test:relay` tries the result. */
export function smallMqtt(): Plugin {
  return {
    name: 'small-mqtt',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: [/^mqtt$/, UNUSED] },
      handler(id, importer = '') {
        // As Node finds it: the modules, and not the ready bundle.
        if (id === 'mqtt') return createRequire(import.meta.url).resolve(id);
        return MQTT_MODULE.test(importer) ? EMPTY : undefined;
      },
    },
    load: { filter: { id: new RegExp(EMPTY) }, handler: () => 'module.exports = {};' },
    transform: {
      filter: { id: MQTT_MODULE },
      handler: (code) => code.replace(/^(["']use strict["'];?)?/, `$&;${GLOBALS}`),
    },
  };
}
