import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { eventually, watchConsole } from './app';
import { execute, ON_WINDOWS, ROOT, whileServing } from './command-runner';
import { countersOf, examplesIn, generationOf, pageOf, playerIn } from './guest-page';

interface Tarball {
  readonly filename: string;
  readonly files: { path: string }[];
}

const SCRIPT = `
import { identify, read, Refusal, step, write } from 'vivarium';
const later = step(read('x = 3, y = 3\\nbo$2bo$3o!'), 400);
const verdict = identify(later);
console.log(later.bounds?.x, verdict.kind === 'spaceship' && verdict.apgcode, write(later).includes('bo$2bo$3o!'));
if (verdict.kind === 'unknown') console.log(verdict.bound, verdict.limit);
try {
  read('');
} catch (error) {
  console.log(error instanceof Refusal && error.name);
}
`;

const TYPED = `
import { cells, fromCells, fromLink, toLink } from 'vivarium';
import { lookup } from 'vivarium/library';
import 'vivarium/player';
const [[x, y]] = cells(fromLink(toLink(fromCells(cells(read(lookup('acorn')!.rle))))));
const player = document.createElement('vivarium-player');
player.addEventListener('generation', ({ detail }) => player.step(detail.generation + BigInt(x + y)));
// @ts-expect-error
write(later, 'png');
// @ts-expect-error
player.step('1');
`;

test.describe('the package, installed from its tarball', () => {
  test.describe.configure({ mode: 'serial' });
  let home: string;
  let packed: string[];

  /** On Windows the installed command is a batch file, which would outlive its shell, so Node runs the script. */
  const command = (...args: string[]): [string, string[]] =>
    ON_WINDOWS
      ? [process.execPath, [join(home, 'node_modules/vivarium/dist/vivarium.js'), ...args]]
      : [join(home, 'node_modules/.bin/vivarium'), args];

  function succeed(program: string, args: string[], input = '', shell = false): string {
    const { status, stdout, stderr } = execute(program, args, { cwd: home, input, shell });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }

  /** Through a shell, since npm is a batch file on Windows. */
  const npm = (line: string) => succeed(`npm ${line}`, [], '', true);

  test.beforeAll(() => {
    home = mkdtempSync(join(tmpdir(), 'vivarium-'));
    // npm 12 prints an object of packages, and earlier versions an array.
    const [{ filename, files }] = Object.values<Tarball>(
      JSON.parse(npm(`pack "${resolve(ROOT)}" --json --ignore-scripts`)),
    );
    packed = files.map(({ path }) => path);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    npm(`install --prefix "${home}" --offline --no-audit --no-fund ./${filename}`);
  });

  test.afterAll(() => rmSync(home, { recursive: true }));

  test('holds only what runs, and installs nothing else', () => {
    expect(packed.filter((path) => !path.startsWith('dist/app/')).sort()).toEqual([
      'LICENSE',
      'README.md',
      'dist/core/index.d.mts',
      'dist/core/index.mjs',
      'dist/core/library.d.mts',
      'dist/core/library.mjs',

      'dist/core/player.d.mts',
      'dist/core/player.mjs',
      'dist/package.json',
      'dist/vivarium.js',
      'package.json',
    ]);
    expect(packed.filter((path) => /\.(map|ts)$/.test(path))).toEqual([]);
    expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['vivarium']);
  });

  test('serves the application and its library', () =>
    whileServing(...command('--port', '0'), async (url) => {
      const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())![1];
      expect((await fetch(url + script)).status).toBe(200);
      expect(await (await fetch(`${url}assets/library/lexicon.json`)).json()).toHaveLength(682);
    }));

  test('runs a pattern', () => {
    const report = succeed(...command('run', '-', '--generations', '1103', '--json'), 'x = 3, y = 3\nb2o$2o$bo!');
    expect(JSON.parse(report).population).toBe('116');
  });

  test('gives scripts the core', () => {
    writeFileSync(join(home, 'script.js'), SCRIPT);
    expect(succeed(process.execPath, ['script.js'], '').replace(/\p{Cc}\[\d+m/gu, '')).toBe(
      '100n xq4_153 true\nRefusal\n',
    );
  });

  test('plays the documented snippet in a plain page', async ({ page }) => {
    const complaints = watchConsole(page);
    writeFileSync(join(home, 'plain.html'), pageOf(examplesIn('docs/embedding.md', 'html')[0]));
    await page.goto(pathToFileURL(join(home, 'plain.html')).href);
    await eventually(() => generationOf(playerIn(page))).toBeGreaterThan(4);
    await expect(playerIn(page)).toContainText('Population 5');
    expect(complaints).toEqual([]);
  });

  test('plays the documented module, bundled, and lets a server import it', async ({ page }) => {
    const complaints = watchConsole(page);
    const stdin = { contents: examplesIn('docs/embedding.md', 'js')[0], resolveDir: home };
    await build({ stdin, bundle: true, outfile: join(home, 'bundle.js') });
    const brain = '<vivarium-player rule="/2/3">2A$2B!</vivarium-player>';
    writeFileSync(join(home, 'bundled.html'), pageOf(`${brain}<script src="bundle.js"></script>`));
    await page.goto(pathToFileURL(join(home, 'bundled.html')).href);
    await eventually(() => countersOf(playerIn(page))).toEqual([0, 4]);
    await expect(page).toHaveTitle('633 cells at generation 5206');
    expect(complaints).toEqual([]);
    succeed(process.execPath, ['--input-type=module'], "import 'vivarium/player';");
  });

  test('declares types that accept right use and reject wrong use', () => {
    writeFileSync(join(home, 'typed.ts'), SCRIPT + TYPED);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    succeed(process.execPath, [tsc, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts']);
  });
});
