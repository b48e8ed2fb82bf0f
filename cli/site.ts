import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'self'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
  Allow: 'GET, HEAD',
};

const PLAIN_TEXT = 'text/plain; charset=utf-8';

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': PLAIN_TEXT,
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': PLAIN_TEXT,
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

interface Answer {
  readonly status: number;
  readonly type: string;
  readonly body: Buffer | string;
}

/** Answers with the files under `root`, which is a real path, and with nothing else. */
export async function respond(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { status, type, body } = await answerTo(root, request);
  response.writeHead(status, { ...HEADERS, 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) }).end(body);
}

async function answerTo(root: string, { method, url = '/' }: IncomingMessage): Promise<Answer> {
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, type: PLAIN_TEXT, body: 'Method not allowed\n' };
  const file = await fileAt(root, url).catch(() => null);
  return file ?? { status: 404, type: PLAIN_TEXT, body: 'Not found\n' };
}

async function fileAt(root: string, url: string): Promise<Answer | null> {
  const wanted = decodeURIComponent(url.split('?')[0]);
  const path = await realpath(join(root, wanted === '/' ? 'index.html' : wanted));
  if (!path.startsWith(root + sep)) return null;
  return { status: 200, type: MEDIA_TYPES[extname(path)] ?? 'application/octet-stream', body: await readFile(path) };
}
