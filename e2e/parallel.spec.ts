import { expect, test } from '@playwright/test';
import { findParallel } from '../scripts/programs.mjs';
import { BUILT_COMMAND, execute } from './command-runner';
import { inOwnFolder, searched } from './searches';

test('two jobs under GNU parallel merge to the result of one search', () => {
  const parallel = findParallel();
  test.skip(!parallel, 'GNU parallel is not installed.');
  const job = 'search --seed k_test --from {} --soups 500 --threads 1 --out part-{}.json --resume'.split(' ');
  const args = ['--jobs', '2', '--quote', process.execPath, BUILT_COMMAND, ...job, ':::', '0', '500'];
  const env = { ...process.env, PARALLEL_HOME: inOwnFolder() };
  expect(execute(parallel!, args, { cwd: inOwnFolder(), env })).toMatchObject({ status: 0 });
  const merged = searched('merge part-500.json part-0.json');
  expect(merged.ranges).toEqual([[0, 1000]]);
  expect(merged).toEqual(searched('search --seed k_test --soups 1000'));
});
