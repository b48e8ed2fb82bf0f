import { expect, test } from '@playwright/test';
import { execute, ROOT } from './command-runner';
import { examplesIn } from './guest-page';

/** Prints each value on one line, as the page shows it. */
const ONE_LINE = `import { inspect } from 'node:util';
console.log = (value) => process.stdout.write(inspect(value, { breakLength: Infinity, compact: true }) + '\\n');\n`;

test('the examples on the API’s page print what their comments say', () => {
  const examples = examplesIn('docs/api.md', 'js');
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const shown = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, value]) => `${value}\n`).join('');
    // Within its own folder, the package can be imported by its name.
    const outcome = execute(process.execPath, ['--input-type=module'], { cwd: ROOT, input: ONE_LINE + example });
    expect.soft(outcome, example).toEqual({ status: 0, stdout: shown, stderr: '' });
  }
});
