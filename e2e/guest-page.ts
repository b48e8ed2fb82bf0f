// Other people's pages, with <vivarium-player> in them.
import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { VivariumPlayer } from '../src/app/embed/public';
import { ROOT } from './command-runner';

export function pageOf(body: string, style = '') {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A page</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><style>${style}</style></head><body>${body}</body></html>`;
}

/** The blocks of code in one language on a page of the docs. */
export function examplesIn(doc: string, language: string) {
  const text = readFileSync(join(ROOT, doc), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
}

export const playerIn = (page: Page, index = 0) => page.locator('vivarium-player').nth(index);

export const generationOf = (player: Locator) =>
  player.evaluate(({ generation }: VivariumPlayer) => Number(generation));

export const countersOf = (player: Locator) =>
  player.evaluate(({ generation, population }: VivariumPlayer) => [generation, population].map(Number));

/** The opaque pixels of the picture, which are its cells: how many of each color, and how wide they lie. */
export function inkOf(player: Locator) {
  return player.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const colors: Record<string, number> = {};
    let left = Infinity;
    let right = -Infinity;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 255) continue;
      const color = data.subarray(at, at + 3).join();
      const x = (at / 4) % canvas.width;
      colors[color] = (colors[color] ?? 0) + 1;
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    return { colors, left, width: right - left + 1 };
  });
}
