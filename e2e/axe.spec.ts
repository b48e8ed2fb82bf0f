import axe from 'axe-core';
import { expect, test } from './app';
import { TOURS } from './tour';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The themes differ only in their colors. */
const RULES = { light: WCAG_22_AA, dark: ['color-contrast', 'link-in-text-block'] };

/** Runs in the page. */
async function violationsOf(runOnly: string[]) {
  const { violations, passes } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  if (passes.length === 0) return ['nothing was checked'];
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe-core finds no WCAG 2.2 AA violation in the ${name}, light or dark`, async ({ app, page }) => {
    // The page's policy would refuse a script element.
    await page.evaluate(axe.source);
    await tour(app, async (sight) => {
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        expect.soft(await page.evaluate(violationsOf, RULES[colorScheme]), `${sight}, ${colorScheme}`).toEqual([]);
      }
    });
  });
}
