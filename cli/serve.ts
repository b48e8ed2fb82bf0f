import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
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

  Allow: 'GET, HEAD',
};

const POLICY = /http-equiv="Content-Security-Policy"\s+content="([^"]+)"/;

/** Serves the built application, which lies beside the built command, until the process is ended. */
export async function serve(flags: Flags): Promise<null> {
  const wanted = integerFlag(flags, 'port', 0, 65_535);
  const folder = join(__dirname, 'app');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Refusal(`The application is missing from ${folder}. In a checkout, build it with "npm run build".`);
  }
  const server = createServer(siteAt(folder));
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

/** Answers with the files under `root`, and with nothing else. */
function siteAt(root: string): RequestListener {
  // The page states the policy, and its workers need it as a header.
  const [, policy] = POLICY.exec(readFileSync(join(root, 'index.html'), 'utf8'))!;
  // In its `dev` mode, sirv looks at the disk for each request, so a new build is served without a restart.
  const sendFile = sirv(root, { dev: true, etag: true, extensions: ['html'] });
  return (request, response) => {
    response.setHeaders(new Map(Object.entries({ ...HEADERS, 'Content-Security-Policy': policy })));
    if (request.method === 'GET' || request.method === 'HEAD') sendFile(request, response);
    else response.writeHead(405).end();
  };
}
