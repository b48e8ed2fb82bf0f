import { test as base, expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { BUILT_COMMAND, execute, ON_WINDOWS, type Outcome, ROOT, whileServing } from './command-runner';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!\n';
const GOSPER_GUN =
  'x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n';

const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = fs.mkdtempSync(join(tmpdir(), 'vivarium-'));
    await use(folder);
    fs.rmSync(folder, { recursive: true });
  },
});

function vivarium(line: string, input: string | Uint8Array = GLIDER, cwd?: string): Outcome {
  return execute(process.execPath, [BUILT_COMMAND, ...line.split(' ')], { input, cwd });
}

function json(line: string, input: string | Uint8Array = GLIDER, cwd?: string) {
  const { status, stdout, stderr } = vivarium(`${line} --json`, input, cwd);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

function expectFailure({ status, stdout, stderr }: Outcome, wantedStatus: number, message: RegExp): void {
  expect({ status, stdout }).toEqual({ status: wantedStatus, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/unexpected went wrong|^\s+at /m);
}

test.describe('the command', () => {
  test('prints its help and version', () => {
    expect(vivarium('run --help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('vivarium census FILE'),
    });
    const { version } = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(vivarium('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  test('exits with 2 for wrong usage', () => {
    const slips: [string, RegExp][] = [
      ['fly', /Unknown command "fly"/],
      ['run --generations 1', /needs a pattern file/],
      ['run -', /needs --generations/],
      ['run - --generations', /needs a value/],
      ['run - --generations -5', /whole number/],
      ['run - --generations 2.5', /whole number/],
      ['run - more --generations 1', /"more"/],
      ['run - --generations 1 --fast', /Unknown option --fast/],
      ['run - --generations 1 --size 80', /80x50/],
      ['run - --generations 1 --edges round', /torus, walls/],
      ['run - --generations 1 --edges walls', /needs --size/],
      ['run - --generations 1 --edges unbounded --size 8x8', /does not go with/],
      ['run - --generations 1 --memory 0', /--memory/],
      ['run - --generations 1 --out a.doc', /extension/],
      ['identify - --generations 1', /does not go with identify/],
      ['--port 70000', /65535/],
    ];
    for (const [line, message] of slips) expectFailure(vivarium(line), 2, message);
  });

  test('exits with 1 for bad input, and names the cause', ({ folder }) => {
    expectFailure(vivarium('identify absent.rle', '', folder), 1, /absent\.rle: no such file/);
    expectFailure(vivarium('identify .', '', folder), 1, /folder/);
    expectFailure(vivarium('identify -', '#Life 1.06\n0 0\n1 one\n'), 1, /line 3/i);
    expectFailure(vivarium('identify - --rule B0/S8/C3'), 1, /bounded grid/);
    expectFailure(vivarium('identify - --size 20000x5'), 1, /16,?384/);
    expectFailure(vivarium('run - --generations 1e5000'), 1, /10\^1000/);
    expectFailure(vivarium('run - --generations 1e1000', `#CXRLE Gen=1\n${GLIDER}`), 1, /10\^1000/);
  });

  test('refuses a huge file and an endless stream at the limit', async ({ folder }) => {
    fs.writeFileSync(join(folder, 'huge.rle'), '');
    fs.truncateSync(join(folder, 'huge.rle'), 2 ** 33);
    expectFailure(vivarium('identify huge.rle', '', folder), 1, /64 MB/);
    const child = spawn(process.execPath, [BUILT_COMMAND, 'identify', '-']);
    const endless = new Readable({ read: () => endless.push('o\n'.repeat(2 ** 16)) });
    endless.pipe(child.stdin).on('error', () => endless.destroy());
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    expectFailure({ status, stdout, stderr }, 1, /64 MB/);
  });

  test('lets no direction control through, in a message, a notice, JSON or a pattern', () => {
    const name = 'a\u202e\u2067\u200fb';
    const one = zipSync({ [name]: Buffer.from(`#N ${name}\n#C ${name}\n${GLIDER}`), notes: Buffer.from('Hello') });
    const two = zipSync({ [name]: Buffer.from(GLIDER), other: Buffer.from(GLIDER) });
    const outcomes = [
      vivarium('run - --generations 0 --out -', one),
      vivarium('identify - --json', one),
      vivarium('identify -', two),
      vivarium(`identify ${name}`),
      vivarium(`identify - --rule ${name}`),
    ];
    for (const { stdout, stderr } of outcomes) {
      expect(stdout + stderr).toMatch(/[ "]a\ufffd*b/);
      expect(stdout + stderr).not.toMatch(/\p{Bidi_Control}/u);
    }
  });

  test('ends quietly when its reader has gone', async () => {
    const child = spawn(process.execPath, [BUILT_COMMAND, 'run', '-', '--generations', '1']);
    child.stdout.destroy();
    child.stdin.end(GLIDER);
    const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect({ status, complaints }).toEqual({ status: 0, complaints: [] });
  });

  test('lists the patterns of a zip, and reads the one that is chosen', () => {
    const zip = zipSync({ 'glider.rle': Buffer.from(GLIDER), 'gun.rle': Buffer.from(GOSPER_GUN) });
    expectFailure(vivarium('identify -', zip), 1, /glider\.rle[^]*gun\.rle[^]*--entry/);
    expect(json('identify - --entry gun.rle', zip)).toMatchObject({ kind: 'gun', period: 30 });
  });
});

test.describe('vivarium run', () => {
  test('reports in JSON, with strings for what a number cannot hold', () => {
    expect(json('run - --generations 2^100')).toEqual({
      generation: String(2n ** 100n),
      population: '5',
      rule: 'B3/S23',
      bounds: { x: String(2n ** 98n), y: String(2n ** 98n), width: 3, height: 3 },
      notices: [],
      seconds: expect.any(Number),
    });
    expect(json('run - --generations 1', 'x = 1, y = 1\no!')).toMatchObject({ population: '0', bounds: null });
  });

  test('reports in plain text, with notices on stderr', () => {
    expect(vivarium('run --generations=1,000,000 -', GOSPER_GUN).stdout).toMatch(/^Population +166,713$/m);
    expect(vivarium('run - --generations 0 --size 2x2').stderr).toMatch(/^Notice: .*cells/);
  });

  test('combines the rule, size and edges of the flags and the file', () => {
    const walled = GLIDER.replace('S23', 'S23:P10,8');
    const cases = [
      [GLIDER, '--size 8x6', 'B3/S23:T8,6'],
      [GLIDER, '--rule HighLife:K8*,6 --size 10x10', 'B36/S23:K10*,10'],
      [GLIDER, '--rule B0/S8 --size 8x6 --edges walls', 'B0/S8:P8,6'],
      [walled, '--rule HighLife', 'B36/S23:P10,8'],
      [walled, '--rule B3/S23:T20,20', 'B3/S23:T20,20'],
      [walled, '--size 30x20', 'B3/S23:P30,20'],
      [walled, '--edges torus', 'B3/S23:T10,8'],
      [walled, '--edges unbounded', 'B3/S23'],
    ];
    for (const [input, flags, rule] of cases) expect(json(`run - --generations 1 ${flags}`, input).rule).toBe(rule);
  });

  test('stops with a message when the pattern outgrows --memory', () => {
    expectFailure(
      vivarium('run - --generations 2000 --rule Seeds --memory 1', GOSPER_GUN),
      1,
      /generation \d+.*--memory/,
    );
  });

  test('writes the format that the extension names', ({ folder }) => {
    const openings = { 'a.rle': /^x = 3/m, 'a.cells': /^OOO$/m, 'a.lif': /^#Life 1.06/, 'a.mc': /^\[M2]/ };
    for (const [name, opening] of Object.entries(openings)) {
      json(`run - --generations 4 --out ${name}`, GLIDER, folder);
      json(`run - --generations 4 --out ${name}.gz`, GLIDER, folder);
      const written = fs.readFileSync(join(folder, name), 'utf8');
      expect(written).toMatch(opening);
      expect(String(gunzipSync(fs.readFileSync(join(folder, `${name}.gz`))))).toBe(written);
      expect(json(`identify ${name}.gz`, '', folder).apgcode).toBe('xq4_153');
    }
    expect(fs.readdirSync(folder)).toHaveLength(8);
  });

  test('pipes a pattern on with --out -', () => {
    const { stdout } = vivarium('run - --generations 4 --out -');
    expect(json('run - --generations 4', stdout)).toMatchObject({ generation: '8', bounds: { x: 2, y: 2 } });
  });

  test('keeps the old file when the new one cannot be written', ({ folder }) => {
    fs.writeFileSync(join(folder, 'old.cells'), 'precious');
    expectFailure(vivarium('run - --generations 1e7 --out old.cells', R_PENTOMINO, folder), 1, /RLE/);
    expect(fs.readFileSync(join(folder, 'old.cells'), 'utf8')).toBe('precious');
  });

  test('keeps the old file when there is no room for the new one', ({ folder }) => {
    test.skip(ON_WINDOWS, 'Windows has no ulimit to cap the size of a file.');
    fs.writeFileSync(join(folder, 'old.cells'), 'precious');
    const script = 'ulimit -f 1; trap "" XFSZ; exec "$0" "$1" run - --generations 1000 --out old.cells';
    const cramped = execute('sh', ['-c', script, process.execPath, BUILT_COMMAND], { input: R_PENTOMINO, cwd: folder });
    expectFailure(cramped, 1, /Cannot write old\.cells/);
    expect(fs.readFileSync(join(folder, 'old.cells'), 'utf8')).toBe('precious');
    expect(fs.readdirSync(folder)).toEqual(['old.cells']);
  });

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    test(`leaves no temporary file when ${signal} comes as it writes`, async ({ folder }) => {
      test.skip(ON_WINDOWS, 'On Windows one process cannot send another a signal that it may handle.');
      const args = [BUILT_COMMAND, ...'run - --generations 0 --out wide.cells'.split(' ')];
      const child = spawn(process.execPath, args, { cwd: folder });
      const watcher = fs.watch(folder).once('change', () => child.kill(signal));
      child.stdin.end('x = 8000, y = 8000\no7999$7999bo!');
      const [complaints] = await Promise.all([text(child.stderr), once(child, 'exit')]);
      watcher.close();
      expect(complaints).toBe('');
      // On a busy machine the signal may come only once the file is whole.
      expect(fs.readdirSync(folder).filter((name) => name !== 'wide.cells')).toEqual([]);
    });
  }

  test('replaces a file through its link, and keeps its permissions', ({ folder }) => {
    test.skip(ON_WINDOWS, 'Windows has no file modes, and its links need a privilege.');
    fs.writeFileSync(join(folder, 'real.rle'), GLIDER, { mode: 0o600 });
    fs.symlinkSync('real.rle', join(folder, 'link.rle'));
    json('run link.rle --generations 4 --out link.rle', '', folder);
    expect(json('run real.rle --generations 0', '', folder).generation).toBe('4');
    expect(fs.statSync(join(folder, 'real.rle')).mode & 0o777).toBe(0o600);
  });

  test('checks --out before it runs', ({ folder }) => {
    const endless = 'run - --generations 1e30 --rule Seeds --out absent/a.rle';
    expectFailure(vivarium(endless, GOSPER_GUN, folder), 1, /Cannot write absent/);
  });
});

test.describe('vivarium identify and census', () => {
  test('give a verdict', () => {
    expect(json('identify -')).toMatchObject({ kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153' });
    expect(json('identify - --size 8x8')).toMatchObject({ kind: 'oscillator', period: 32 });
    expect(json('identify -', R_PENTOMINO)).toMatchObject({ kind: 'settles', generation: '1103' });
  });

  test('do not date an end that lies before the file', () => {
    const dead = '#CXRLE Pos=0,0 Gen=200\nx = 0, y = 0\n!';
    expect(vivarium('identify -', dead).stdout).toBe('Already dead at generation 200.\n');
    expect(json('identify -', dead)).toMatchObject({ kind: 'dies', generation: '200' });
  });

  test('count hexagonal objects alike in every orientation', () => {
    expect(json('census - --rule B2/S34H', '2o8bo9bo$10bo10bo!').objects).toEqual({ xp2_3: 3 });
    expect(json('census - --rule B/S0H', 'bo8bo$o11bo!').objects).toEqual({ xs1_1: 4 });
  });

  test('name the objects that also work under Conway’s rule, and no others', () => {
    expect(vivarium('identify -', GOSPER_GUN).stdout).toMatch(/period-30 gun that fires gliders/);
    expect(vivarium('identify - --rule HighLife').stdout).toMatch(/^Glider/);
    expect(vivarium('identify - --rule B/S012345678').stdout).toMatch(/^A still life/);
  });

  test('count what a pattern leaves', () => {
    const objects = { xs4_33: 8, xq4_153: 6, xs6_696: 4, xp2_7: 4, xs5_253: 1, xs7_2596: 1, xs6_356: 1 };
    expect(json('census -', R_PENTOMINO).objects).toEqual(objects);
    expect(vivarium('census -', R_PENTOMINO).stdout).toMatch(/^25 objects at generation 1103[^]*^ +8 +block +xs4_33$/m);
  });
});

test.describe('vivarium, serving', () => {
  const serving = (args: string[], visit: (url: string) => Promise<void>) =>
    whileServing(process.execPath, [BUILT_COMMAND, ...args], visit);

  /** Unlike `fetch`, this sends the path as it is. */
  async function statusOf(url: string, path: string): Promise<number> {
    const [response] = await once(get(url, { path }), 'response');
    return response.resume().statusCode;
  }

  test('serves the application on loopback, under its policy', () =>
    serving(['--port', '0'], async (url) => {
      expect(new URL(url).hostname).toBe('127.0.0.1');
      const page = await fetch(`${url}?from=bookmark`);
      expect(page.headers.get('content-type')).toContain('text/html');
      expect(page.headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
      const script = /src="([^"]+\.js)"/.exec(await page.text())![1];
      expect((await fetch(url + script)).headers.get('content-type')).toContain('text/javascript');
      expect((await fetch(`${url}manifest.webmanifest`)).headers.get('content-type')).toBe('application/manifest+json');
    }));

  test('serves nothing else', () =>
    serving(['--port', '0'], async (url) => {
      for (const path of ['/absent.js', '/../vivarium.js', '/%2e%2e%2fvivarium.js', '/%', '/%00', '/assets']) {
        expect(await statusOf(url, path), path).toBe(404);
      }
      expect((await fetch(url, { method: 'POST' })).status).toBe(405);
    }));

  test('moves on from a busy default port, but not from one that was asked for', () =>
    serving([], async (first) => {
      await serving([], async (second) => expect(second).not.toBe(first));
      expectFailure(vivarium(`--port ${new URL(first).port}`), 1, /in use/);
    }));
});
