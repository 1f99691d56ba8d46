import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

// In the page, as a static host sends no headers of ours.
const POLICY = [
  "default-src 'self'",
  // For the relay, whose broker the GM names.
  "connect-src 'self' wss: ws://localhost:* ws://127.0.0.1:*",
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Adds the content security policy, a font to fetch early, and the manifest, which Vite would move. */
export function pageHead(manifest: URL): Plugin {
  return {
    name: 'page-head',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: readFileSync(manifest) });
    },
    transformIndexHtml: (_html, { bundle = {} }) => [
      // The title font, so that the first screen is not laid out in a fallback font and then again.
      ...Object.keys(bundle)
        .filter((file) => /700.*\.woff2$/.test(file))
        .map((href) => ({
          tag: 'link',
          attrs: { rel: 'preload', as: 'font', href, crossorigin: true },
          injectTo: 'head' as const,
        })),
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
        injectTo: 'head-prepend',
      },
      { tag: 'link', attrs: { rel: 'manifest', href: 'manifest.webmanifest' }, injectTo: 'head' },
    ],
  };
}
