import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from './command-runner';

const BUILD = join(ROOT, 'dist/app');
const SUB_PATH = '/school/class-7/life/';
const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** A plain web host with the build in a folder. It gzips, forbids the browser's own cache, and sets no policy. */
export class StaticHost {
  /** The gzipped size of each file that was asked for. */
  readonly sent = new Map<string, number>();
  readonly notFound: string[] = [];
  private files = new Map(
    readdirSync(BUILD, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(BUILD, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(BUILD, name))]),
  );

  private readonly server = createServer((request, response) => {
    const [path] = request.url!.split('?');
    const name = path.slice(SUB_PATH.length) || 'index.html';
    const file = path.startsWith(SUB_PATH) && this.files.get(name);
    if (!file) {
      this.notFound.push(path);
      return void response.writeHead(404).end();
    }
    const body = gzipSync(file);
    this.sent.set(name, body.length);
    const type = MEDIA_TYPES[extname(name) || '.html'] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'no-store' })
      .end(body);
  });

  /** Resolves to the application's URL. */
  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  add(name: string, content: string) {
    this.files.set(name, Buffer.from(content));
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Prints and returns the size of the files that have been asked for so far. */
  weigh(what: string) {
    const bytes = [...this.sent.values()].reduce((sum, size) => sum + size);
    console.log(`\n${what}: ${(bytes / 1000).toFixed(1)} kB gzipped, in ${this.sent.size} files`);
    return bytes;
  }

  /** What the service worker is to keep. */
  offlineFiles() {
    return Object.keys(this.workerManifest().hashTable).map((url) => url.replace('./', SUB_PATH));
  }

  /** Replaces the build as a new release would: every script and style has a new name, and the old ones are gone. */
  release(tag: string) {
    const renamed = (text: string) => text.replace(/\b(chunk|main|styles|worker)-(?=[A-Z0-9]{8}\.)/g, `$1-${tag}-`);
    const rewritten = (file: Buffer) => Buffer.from(renamed(file.toString('latin1')), 'latin1');
    this.files = new Map([...this.files].map(([name, file]) => [renamed(name), rewritten(file)]));
    const manifest = this.workerManifest();
    for (const url of Object.keys(manifest.hashTable)) {
      manifest.hashTable[url] = createHash('sha1')
        .update(this.files.get(url.replace('./', ''))!)
        .digest('hex');
    }
    this.files.set('ngsw.json', Buffer.from(JSON.stringify(manifest)));
  }

  private workerManifest(): { hashTable: Record<string, string> } {
    return JSON.parse(String(this.files.get('ngsw.json')));
  }
}
