import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

// In the page, as a static host sends no headers of ours.
const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Adds the content security policy and the manifest, which Vite would move away from its relative addresses. */
export function pageHead(manifest: URL): Plugin {
  return {
    name: 'page-head',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: readFileSync(manifest) });
    },
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
        injectTo: 'head-prepend',
      },
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
    ],
  };
}
