// How patterns get in and out of the window: drags, the clipboard and downloads.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { type App, expect, test } from './app';

export interface Cargo {
  /** Text by MIME type. */
  readonly texts?: Record<string, string>;
  /** Contents by file name. */
  readonly files?: Record<string, string | Uint8Array>;
  readonly folders?: string[];
}

/** Drags something over the window from outside, through the browser's own drag handling. Resolves to what drops it. */
export async function dragIn({ page }: App, { texts = {}, files = {}, folders = [] }: Cargo, at = { x: 200, y: 200 }) {
  await mkdir(test.info().outputDir, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(test.info().outputPath(name), content);
  const data = {
    items: Object.entries(texts).map(([mimeType, data]) => ({ mimeType, data })),
    files: [...Object.keys(files).map((name) => test.info().outputPath(name)), ...folders],
    dragOperationsMask: 1,
  };
  const session = await page.context().newCDPSession(page);
  const send = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    session.send('Input.dispatchDragEvent', { type, data, ...at });
  await send('dragEnter');
  await send('dragOver');
  return async () => {
    await send('drop');
    await session.detach();
  };
}

export async function drop(app: App, cargo: Cargo, at?: { x: number; y: number }) {
  const release = await dragIn(app, cargo, at);
  await release();
}

export async function paste({ page }: App, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('Control+v');
}

/** The file that an action downloads. */
export async function downloaded({ page }: App, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Presses a button that ends the open dialog, and waits for the grid to have the keys again. */
export async function answer(app: App, button: string) {
  await app.dialog.getByRole('button', { name: button, exact: true }).click();
  await expect(app.dialog).toBeHidden();
  await expect(app.grid).toBeFocused();
}

/** What Pattern info says, by heading. */
export async function patternInfo(app: App): Promise<Record<string, string>> {
  await app.menu('File', 'Pattern info…');
  await expect(app.dialog.getByRole('term').first()).toHaveText('Name');
  const headings = await app.dialog.getByRole('term').allTextContents();
  const facts = await app.dialog.getByRole('definition').allTextContents();
  await answer(app, 'Close');
  return Object.fromEntries(headings.map((heading, i) => [heading, facts[i]]));
}

/** Goes through File ▸ Export. `choices` are radios and ticks, after the format. */
export async function exportAs(app: App, format: string, fields: Record<string, number> = {}, ...choices: string[]) {
  await app.menu('File', 'Export…');
  await app.dialog.getByRole('radio', { name: new RegExp(`^${format}`) }).check();
  for (const [label, value] of Object.entries(fields)) await app.fill(label, value);
  for (const choice of choices) await app.dialog.getByLabel(choice, { exact: true }).click();
  await answer(app, 'Download');
}
