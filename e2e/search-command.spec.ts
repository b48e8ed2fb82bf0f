import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { BUILT_COMMAND, execute, ON_WINDOWS } from './command-runner';
import { inOwnFolder, searched, vivarium } from './searches';

test('search gives one result on any threads, and resumes and merges to the same', () => {
  const whole = searched('search --soups 150 --seed k_test --threads 1');
  expect(searched('search --soups 150 --seed k_test --threads 3')).toEqual(whole);
  expect(searched('search --soups 50 --seed k_test --out a.json --resume').ranges).toEqual([[0, 50]]);
  searched('search --from 50 --soups 1e2 --seed k_test --rule b3s23 --out b.json');
  expect(searched('merge b.json a.json')).toEqual(whole);
  expect(searched('search --soups 150 --out a.json --resume')).toEqual(whole);

  const [{ soup, generation }] = whole.longest;
  const address = /^https:\S+$/m.exec(vivarium('merge a.json').stdout)![0];
  expect(address).toContain(`/C1/k_test${soup}/b3s23`);
  fs.writeFileSync(inOwnFolder('soup.txt'), address);
  expect(searched('census soup.txt').generation).toBe(String(generation));
  expect(searched(`census ${address}`)).toEqual(searched('census soup.txt'));

  const stored = fs.readFileSync(inOwnFolder('a.json'));
  fs.writeFileSync(inOwnFolder('long.json'), JSON.stringify({ ...whole, seconds: 3600 }));
  const mistakes: [line: string, status: number, message: RegExp][] = [
    ['merge a.json b.json', 1, /b\.json: The ranges overlap: soups 50 to 149/],
    ['merge soup.txt', 1, /soup\.txt: This is not the result of a search/],
    ['search --soups 200 --seed other --out a.json --resume', 1, /seeds differ/],
    ['search --soups 5 --rule B03/S23 --out a.json', 1, /B0/],
    ['search --soups 5 --out long.json', 1, /holds a long search\. Pass --resume/],
    ['merge b.json --out a.json', 1, /a\.json holds soups that the sum lacks/],
    ['search --soups 5 --resume', 2, /--out/],
    ['search --soups 0', 2, /--soups/],
  ];
  for (const [line, status, message] of mistakes) {
    expect(vivarium(line)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  }
  expect(fs.readFileSync(inOwnFolder('a.json'))).toEqual(stored);
});

test('search says that a rule explodes, and lists its soups as unsettled', () => {
  const { soups, unsettled, notices } = searched('search --soups 1e9 --rule B2/S');
  expect([soups, unsettled.length]).toEqual([32, 32]);
  expect(notices[0]).toMatch(/B2\/S is an exploding rule/);
});

test('Ctrl+C prints and stores what was counted, for a whole range', async () => {
  test.skip(ON_WINDOWS, 'Windows has no signal to send.');
  const file = inOwnFolder('cut.json');
  const flags = ['--soups', '1e9', '--seed', 'k_test', '--threads', '2', '--out', file, '--json'];
  const child = spawn(process.execPath, [BUILT_COMMAND, 'search', ...flags]);
  await expect.poll(() => fs.existsSync(file)).toBe(true);

  child.kill('SIGINT');
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const { notices, ...printed } = JSON.parse(output);
  expect([status, notices]).toEqual([130, [expect.stringContaining('interrupted')]]);
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual(printed);
  const more = `search --soups ${printed.soups + 20} --seed k_test`;
  expect(searched(`${more} --out cut.json --resume`)).toEqual(searched(more));
});

test('a second search or a merge is refused the file of a running search, but not that of a killed one', async () => {
  const file = inOwnFolder('busy.json');
  const flags = ['--soups', '1e9', '--seed', 'k_test', '--threads', '1', '--out', file];
  const child = spawn(process.execPath, [BUILT_COMMAND, 'search', ...flags]);
  try {
    await expect.poll(() => fs.existsSync(file)).toBe(true);
    for (const line of ['search --soups 5 --out busy.json', 'merge busy.json --out busy.json']) {
      expect(vivarium(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('Another search is writing') });
    }
  } finally {
    child.kill('SIGKILL');
  }
  await once(child, 'exit');
  expect(searched('search --soups 5 --out busy.json --resume').soups).toBe(5);
  expect(fs.readdirSync(inOwnFolder())).toEqual(['busy.json']);
});

/** Runs the command after a script that breaks something in it. */
function broken(script: string, line: string) {
  fs.writeFileSync(inOwnFolder('break.cjs'), script);
  return execute(process.execPath, ['--require', './break.cjs', BUILT_COMMAND, ...line.split(' ')], {
    cwd: inOwnFolder(),
  });
}

test('a result that cannot be renamed is kept, and the message says where', () => {
  const script = `require('node:fs').renameSync = () => { throw Object.assign(new Error(), { errno: -1 }); };`;
  fs.writeFileSync(inOwnFolder('in.rle'), '3o!');
  const { status, stderr } = broken(script, 'run in.rle --generations 1 --out out.rle');
  const [, draft] = /The result is kept in (.*)\.$/m.exec(stderr)!;
  expect([status, fs.readFileSync(inOwnFolder(draft), 'utf8')]).toEqual([1, expect.stringContaining('o$o$o!')]);
});

test('a search whose thread dies says so, and prints what was counted', () => {
  const script = `if (!require('node:worker_threads').isMainThread) setTimeout(() => process.exit(9), 1000);`;
  const { status, stdout, stderr } = broken(script, 'search --soups 1e9 --seed k_test --json');
  expect([status, JSON.parse(stdout).seed, stderr]).toEqual([
    1,
    'k_test',
    expect.stringContaining('thread of the search stopped'),
  ]);
});
