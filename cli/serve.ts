import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { DEFAULT_PORT } from '../src/app/core/limits';
import { Refusal } from '../src/app/core/refusal';
import { type Flags, integerFlag } from './flags';
import { codeOf, refusalFor } from './system';
import { print } from './terminal';

const LOOPBACK = '127.0.0.1';
const ANY_FREE_PORT = 0;

/** A browser keeps saved work by port, so the default and its stand-ins are the same from day to day. */
const USUAL_PORTS = [...Array.from({ length: 10 }, (_, offset) => DEFAULT_PORT + offset), ANY_FREE_PORT];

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

/** Serves the built application, which lies beside the built command, until the process is ended. */
export async function serve(flags: Flags): Promise<null> {
  const wanted = integerFlag(flags, 'port', 0, 65_535);
  const folder = join(__dirname, 'app');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Refusal(`The application is missing from ${folder}. In a checkout, build it with "npm run build".`);
  }
  const server = createServer(siteAt(realpathSync(folder)));
  for (const port of wanted === undefined ? USUAL_PORTS : [wanted]) {
    if (!(await tryToListen(server, port))) continue;
    print(`Vivarium is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
    return null;
  }
  throw new Refusal(`Port ${wanted} is in use. Choose another with --port N, or leave it out for a free one.`);
}

/** False if the port is taken. */
async function tryToListen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return false;
    throw refusalFor(error, `serve on port ${port}`);
  }
}

/** Answers with the files under `root`, which is a real path, and with nothing else. */
function siteAt(root: string): RequestListener {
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
