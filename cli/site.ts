import { readFileSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';

const HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
  Allow: 'GET, HEAD',
};

const POLICY = /http-equiv="Content-Security-Policy"\s+content="([^"]+)"/;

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
export function siteAt(root: string): RequestListener {
  // The page states the policy, and its workers need it as a header.
  const [, policy] = POLICY.exec(readFileSync(join(root, 'index.html'), 'utf8'))!;
  return async (request, response) => {
    const { status, type, body } = await answerTo(root, request);
    const own = { 'Content-Security-Policy': policy, 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) };
    response.writeHead(status, { ...HEADERS, ...own }).end(body);
  };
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
