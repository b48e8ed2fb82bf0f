import type { Page } from '@playwright/test';
import { type App, expect } from './app';

/** Waits until this is the latest message. */
export async function expectMessage(app: App, text: string | RegExp) {
  await expect(app.message).toContainText(text);
}

/** Keeps every message that a page shows from its next load on, however briefly. Resolves to what reads them. */
export async function recordMessages(page: Page) {
  await page.addInitScript(() => {
    const shown = new Map<Element, string>();
    Object.assign(window, { shown });
    new MutationObserver(() => {
      for (const label of document.querySelectorAll('[data-testid=message] > span, [data-testid=verdict]')) {
        if (label.textContent) shown.set(label, label.textContent.trim());
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate<string[]>('[...shown.values()]');
}
