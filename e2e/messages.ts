import type { Page } from '@playwright/test';
import { type App, expect } from './app';

/** Waits for a message. The one before it may still be on its way out. */
export async function expectMessage(app: App, text: string | RegExp) {
  await expect(app.message.last()).toContainText(text);
}

/** Keeps every message that a page shows from its next load on, however briefly. Resolves to what reads them. */
export async function recordMessages(page: Page) {
  await page.addInitScript(() => {
    const shown = new Map<Element, string>();
    Object.assign(window, { shown });
    new MutationObserver(() => {
      for (const label of document.querySelectorAll('simple-snack-bar > [matSnackBarLabel], [data-testid=verdict]')) {
        if (label.textContent) shown.set(label, label.textContent.trim());
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate<string[]>('[...shown.values()]');
}
