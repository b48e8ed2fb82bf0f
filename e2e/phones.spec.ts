import { expect, test } from './app';
import { TOURS } from './tour';

/** Runs in the page. Names what is too small for a finger, or out of its reach. */
function layoutFaults(): string[] {
  const all = (selector: string) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element: Element) => element.ariaLabel ?? `${element.localName} ${element.textContent.slice(0, 30)}`;
  const scrolls = (element: Element | null): boolean =>
    !!element && (getComputedStyle(element).overflowY === 'auto' || scrolls(element.parentElement));
  const isSmall = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) < 43.9;
  };
  const sticksOut = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    return left < 0 || right > clientWidth || ((top < 0 || bottom > clientHeight) && !scrolls(element.parentElement));
  };
  const overflows = (element: Element) => element.scrollWidth > element.clientWidth;

  const targets = all('button, a, input, textarea, [role=combobox], [role=option], [role=slider]');
  const boxes = all('mat-toolbar, section, .card, [role=menu], [role=listbox], [role=dialog], mat-dialog-content');
  return [
    ...targets.filter(isSmall).map((each) => `too small: ${nameOf(each)}`),
    ...[...targets, ...boxes, ...all('app-counter')].filter(sticksOut).map((each) => `sticks out: ${nameOf(each)}`),
    ...boxes.filter(overflows).map((each) => `scrolls sideways: ${nameOf(each)}`),
  ];
}

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`the ${name} fit, with targets of 44 px, and leave Run, Step and the counters in view`, async ({ app }) => {
        await expect(app.page.getByRole('navigation').getByRole('button')).toHaveAccessibleName('Menu');
        await tour(app, async (sight) => {
          await expect.poll(() => app.page.evaluate(layoutFaults), sight).toEqual([]);
          await expect(app.page.locator('mat-toolbar')).toContainText(/Run.*Step.*Generation.*Population/);
        });
      });
    }
  });
}

test('the toolbar holds the longest counters and pace at every size from 320 px to 4K', async ({ app, page }) => {
  await app.open('#CXRLE Gen=9999999\nx = 2, y = 2, rule = B3/S23\n2o$2o!');
  await app.expectCounters(9_999_999, 4);
  await app.setRate(100, '1e900');
  await app.menu('Edit', 'Tool', 'Rectangle');
  for (const generation of [9_999_999n, 9_999_999n + 10n ** 900n]) {
    await app.expectCounters(generation, 4);
    const upright = [320, 360, 390, 460, 520, 600, 660, 760, 880, 1059, 1060, 1240, 1440, 3840].map((width) => [
      width,
      600,
    ]);
    for (const [width, height] of [...upright, [568, 320], [660, 360], [932, 430]]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(layoutFaults).then((faults) => faults.filter((each) => !/^too small/.test(each))), {
          message: `${width}×${height}`,
        })
        .toEqual([]);
    }
    await app.grid.press('Space');
  }
});
