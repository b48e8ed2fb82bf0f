// Finds the outside programs that tests and benchmarks need, and installs those that it can.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { succeeds } from './shell.mjs';

const isRoot = process.getuid?.() === 0;

/** Chromium refuses to start its sandbox as root. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : [];

/** It opens pages sooner than the whole browser. Debian's script on the path would hide its process from Karma. */
const HEADLESS_SHELL = '/usr/lib/chromium/chromium-headless-shell';

export function findChromium() {
  const find = () =>
    existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : onPath('chromium', 'chromium-browser', 'google-chrome');
  const install = () => installWithApt('chromium-headless-shell') || installWithApt('chromium');
  const found = process.env.CHROME_BIN || find() || (install() && find());
  if (found) return found;
  if (existsSync(chromium.executablePath()) || succeeds('npx playwright install chromium')) {
    return chromium.executablePath();
  }
  throw new Error('Chromium was not found and could not be installed. Set CHROME_BIN to its path.');
}

/** Undefined where there is none to be had. */
export function findFirefox() {
  const find = () => onPath('firefox-esr', 'firefox');
  return process.env.FIREFOX_BIN || find() || (installWithApt('firefox-esr') ? find() : undefined);
}

/** Undefined where there is none to be had. */
export function findGolly() {
  return onPath('bgolly') ?? (installWithApt('golly') ? onPath('bgolly') : undefined);
}

/** The SAT solver. Undefined where there is none to be had. */
export function findCadical() {
  return onPath('cadical') ?? (installWithApt('cadical') ? onPath('cadical') : undefined);
}

/** The driver of WebKitGTK, which has Safari's engine. Undefined where it or Xvfb is not to be had. */
export function findWebKitDriver() {
  const find = () => onPath('Xvfb') && onPath('WebKitWebDriver');
  return find() ?? (installWithApt('webkit2gtk-driver xvfb') ? find() : undefined);
}

/** GNU parallel. Undefined where there is none to be had. */
export function findParallel() {
  return onPath('parallel') ?? (installWithApt('parallel') ? onPath('parallel') : undefined);
}

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installWithApt(name) {
  if (!isRoot || !existsSync('/etc/debian_version')) return false;
  return succeeds(`apt-get update -qq; apt-get install -y -qq ${name} >/dev/null`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}
