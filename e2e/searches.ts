// Running the command's searches in a folder of the test's own.
import { expect, test } from '@playwright/test';
import { BUILT_COMMAND, execute } from './command-runner';

export function inOwnFolder(name = '') {
  return test.info().outputPath(name);
}

export function vivarium(line: string) {
  return execute(process.execPath, [BUILT_COMMAND, ...line.split(' ')], { cwd: inOwnFolder() });
}

/** The JSON, less the time that it took. */
export function searched(line: string) {
  const { status, stdout, stderr } = vivarium(`${line} --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { ...JSON.parse(stdout), seconds: 0 };
}
