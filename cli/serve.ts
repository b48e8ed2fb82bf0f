import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Refusal } from '../src/app/core/refusal';
import { DEFAULT_PORT, type Flags, integerFlag } from './flags';
import { siteAt } from './site';
import { codeOf, refusalFor } from './system';
import { print } from './terminal';

const LOOPBACK = '127.0.0.1';
const ANY_FREE_PORT = 0;

/** A browser keeps saved work by port, so the default and its stand-ins are the same from day to day. */
const USUAL_PORTS = [...Array.from({ length: 10 }, (_, offset) => DEFAULT_PORT + offset), ANY_FREE_PORT];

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
