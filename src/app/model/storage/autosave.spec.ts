import fc from 'fast-check';
import { deleteDB } from 'idb';
import { Browser, EMPTY_WORLD, type Tab } from '../../../testing/browser';
import { DIEHARD } from '../../../testing/known-patterns';
import { bodyOf, cellsOf, patternOf } from '../../../testing/patterns';
import { at, rectOf } from '../../../testing/sessions';
import { until } from '../../../testing/workers';
import { decodeSaved } from '../../core/formats/saved';
import type { Pattern } from '../../core/pattern/pattern';
import { previewOf } from '../jobs/restoring';
import { isAtStake } from '../simulation/save-state';

let seeds = 0;
const step = (tab: Tab, count: bigint) => tab.simulation.goBy(count, { label: 'step' });
const fill = (tab: Tab) => tab.simulation.fill(rectOf(0, 0, 16, 16), { density: 0.4, seed: ++seeds });
const bodyIn = async (tab: Tab) => bodyOf((await tab.simulation.copy())!.world.pattern);

async function draw(tab: Tab, body: string, x = 0, y = 0) {
  void tab.simulation.raiseGhost(patternOf(body));
  await tab.simulation.placeGhost(at(x, y), false);
}

async function saveToFile({ simulation }: Tab) {
  const { world, edition } = (await simulation.copy())!;
  await simulation.noteSaved(edition, world.generation);
  return world.pattern;
}

describe('autosave', () => {
  let browser: Browser;
  beforeEach(() => (browser = new Browser()));
  afterEach(() => browser.quit());

  async function tabAfter(work: (tab: Tab) => Promise<unknown>) {
    const tab = await browser.openTab();
    await work(tab);
    await tab.rest();
    return tab;
  }

  it('restores a drawing that has died as its picture shows it, and one that lives where it had got to', async () => {
    (await tabAfter((tab) => draw(tab, DIEHARD).then(() => step(tab, 130n)))).close();
    const next = await tabAfter((tab) => tab.restore(0));
    expect([next.simulation.status().generation, await bodyIn(next)]).toEqual([0n, DIEHARD]);

    await step(next, 5n);
    await next.rest();
    next.close();
    const last = await tabAfter(async () => undefined);
    const [work] = await last.autosave.earlierWork();
    const picture = previewOf((await last.autosave.load(work))!, work.population);
    await last.restore(0);
    expect([last.simulation.status().generation, await bodyIn(last)]).toEqual([5n, bodyOf(picture.pattern)]);
  });

  it('keeps a drawing that was all selected and then deleted, cut or filled over', async () => {
    for (const wipe of [(tab: Tab) => tab.simulation.clear('clear'), (tab: Tab) => tab.simulation.clear('cut'), fill]) {
      const tab = await tabAfter((each) => draw(each, DIEHARD));
      await tab.simulation.selectAll();
      await wipe(tab);
      await tab.rest();
      const [work] = await tab.autosave.earlierWork();
      expect(bodyOf(decodeSaved((await tab.autosave.load(work))!.present).pattern)).toBe(DIEHARD);
      expect(await tab.autosave.delete(work)).toBeTrue();
    }
  });

  it('lists the unnamed pattern that a closed tab had opened', async () => {
    (await tabAfter((tab) => tab.simulation.open({ ...EMPTY_WORLD, pattern: patternOf(DIEHARD) }))).close();
    expect(await bodyIn(await tabAfter((tab) => tab.restore(0)))).toBe(DIEHARD);
  });

  it("deletes a crashed tab's work at once", async () => {
    (await tabAfter((tab) => draw(tab, DIEHARD))).crash();
    const { autosave } = await tabAfter(async () => undefined);
    expect(await autosave.delete((await autosave.earlierWork())[0])).toBeTrue();
  });

  it('brings a run back to the generation that it had reached, and its timeline with it', async () => {
    const tab = await tabAfter((each) => draw(each, DIEHARD));
    await tab.simulation.run(7, 1n, 1);
    const body = await bodyIn(tab);
    tab.autosave.noteProgress();
    await tab.store.list();
    const reloaded = await tab.reload();
    expect([reloaded.simulation.status().generation, await bodyIn(reloaded)]).toEqual([7n, body]);
    await step(reloaded, -7n);
    expect(await bodyIn(reloaded)).toBe(DIEHARD);
  });

  it("lets a flood of soups push out neither a drawing nor another tab's soup", async () => {
    (await tabAfter((tab) => draw(tab, DIEHARD))).close();
    const other = await tabAfter(fill);
    const soup = await bodyIn(other);
    const flooded = await tabAfter(async (tab) => {
      for (let count = 0; count < 40; count++) await fill(tab).then(() => tab.rest());
    });
    const works = await flooded.autosave.earlierWork();
    expect([works.length, works.filter((work) => work.saveState.source === 'user').length]).toEqual([32, 1]);
    expect(await bodyIn(await other.reload())).toBe(soup);
  });

  it('keeps one record of a work, however often it is restored or gone back to', async () => {
    let tab = await tabAfter((each) => draw(each, DIEHARD));
    for (let time = 0; time < 3; time++) {
      await tab.simulation.clear('clear');
      await tab.rest();
      await tab.restore(0);
      await draw(tab, 'o!', 0, 10 * time + 10);
      await tab.rest();
      tab.close();
      tab = await browser.openTab(tab.session);
      await tab.rest();
    }
    expect((await tab.store.list()).map((work) => work.population)).toEqual([10n]);
  });

  it('makes room for a drawing at the cost of soups, and else says so until there is room', async () => {
    const tab = await tabAfter(async (each) => {
      for (let count = 0; count < 4; count++) await fill(each).then(() => each.rest());
      await each.simulation.clear('clear');
    });
    browser.quota = (await tab.store.list()).reduce((sum, { bytes }) => sum + bytes, 0);
    await draw(tab, DIEHARD);
    await tab.rest();
    expect([tab.warns, tab.autosave.trouble(), (await tab.autosave.earlierWork()).length]).toEqual([false, null, 3]);

    browser.quota = 0;
    await draw(tab, 'o!', 0, 9);
    await tab.simulation.clear('clear');
    await tab.rest();
    expect([tab.warns, tab.autosave.trouble()]).toEqual([true, 'full']);
    browser.quota = Infinity;
    await until(() => !tab.autosave.trouble());
    const drawings = (await tab.autosave.earlierWork()).filter((work) => work.saveState.source === 'user');
    expect([tab.warns, drawings.map((work) => work.population)]).toEqual([false, [8n]]);
  });

  it('stores the work again after the browser has cleared its database', async () => {
    const tab = await tabAfter((each) => draw(each, DIEHARD));
    await deleteDB(browser.database);
    await tab.rest();
    expect(await bodyIn(await tab.reload())).toBe(DIEHARD);
  });

  it('deletes a work when asked to, unless a tab has it open', async () => {
    const first = await tabAfter((tab) => draw(tab, DIEHARD));
    const second = await tabAfter(async () => undefined);
    const [work] = await second.autosave.earlierWork();
    expect(await second.autosave.delete(work)).toBeFalse();
    first.close();
    expect([await second.autosave.delete(work), await second.autosave.earlierWork()]).toEqual([true, []]);
  });
});

/** Each drawing is a mark in a row of its own, far from the soups: a block, or at the start a cell that dies. */
class Ledger {
  readonly promised = new Set<number>();
  readonly inFiles = new Set<number>();
  private readonly unconfirmed = new Map<Tab, number[]>();
  private marks = 0;

  newMark(tab: Tab) {
    const row = 1000 + 10 * this.marks++;
    this.unconfirmed.set(tab, [...(this.unconfirmed.get(tab) ?? []), row]);
    return row;
  }

  /** A tab that would close without a warning has promised all that was made in it. */
  observe(tab: Tab) {
    if (!tab.warns) for (const row of this.unconfirmed.get(tab) ?? []) this.promised.add(row);
  }

  /** The marks that are in no file, on no reload and in no row of Restore previous work. */
  async missing(browser: Browser) {
    const visitor = await browser.openTab();
    const found = new Set(this.inFiles);
    for (const work of await visitor.autosave.earlierWork()) {
      const { present, origin, start } = (await visitor.autosave.load(work)) ?? {};
      for (const bytes of [present, origin, start])
        for (const row of bytes ? rowsOf(decodeSaved(bytes).pattern) : []) found.add(row);
    }
    return [...this.promised].filter((row) => !found.has(row));
  }
}

const rowsOf = (pattern: Pattern) => cellsOf(pattern).map(([, y]) => y);
const originOf = async (tab: Tab) => cellsOf((await tab.simulation.copyOrigin())!.world.pattern).join(' ');

const ACTS: Record<string, (tab: Tab, browser: Browser, ledger: Ledger, choice: number) => Promise<unknown>> = {
  async draw(tab, _, ledger, choice) {
    const isFleeting = tab.simulation.status().generation === 0n && choice % 2 === 0;
    await draw(tab, isFleeting ? 'o!' : '2o$2o!', 0, ledger.newMark(tab));
  },
  run: (tab, _, __, choice) => tab.simulation.run(1 + (choice % 3), 1n, ++seeds),
  step: (tab) => step(tab, 1n),
  reset: (tab) => tab.simulation.reset(),
  save: async (tab, _, ledger) => rowsOf(await saveToFile(tab)).forEach((row) => ledger.inFiles.add(row)),
  fill,
  clear: (tab) => tab.simulation.clear('clear'),
  async deleteAll(tab) {
    await tab.simulation.selectAll();
    await tab.simulation.clear('clear');
    await tab.simulation.select(null);
  },
  describe: (tab) => tab.simulation.describe(tab.simulation.status().info, 'pattern info'),
  async crash(tab, _, ledger) {
    ledger.observe(tab);
    tab.crash();
  },
  async openAndUndo(tab) {
    await tab.simulation.open(EMPTY_WORLD);
    await tab.simulation.undo();
  },
  restore: (tab, _, __, choice) => tab.restore(choice),
  rest: (tab) => tab.rest(),
  async reload(tab, _, ledger) {
    const before = await originOf(tab);
    const isPromised = !tab.warns && isAtStake(tab.simulation.status().saveState);
    ledger.observe(tab);
    const after = await originOf(await tab.reload());
    if (isPromised) throwUnless(after).toBe(before);
  },
  close: async (tab) => tab.close(),
  leaveAndGoBack: (tab, browser) => (tab.close(), browser.openTab(tab.session)),
  duplicate: (tab, browser) => browser.openTab(tab.session),
  newTab: (_, browser) => browser.openTab(),
  quota: async (_, browser, __, choice) => (browser.quota = [0, 400, 1500, Infinity, Infinity][choice % 5]),
};

describe('whatever the user made', () => {
  it('comes back, unless its tab warned as it closed', async () => {
    const names = fc.constantFrom(...Object.keys(ACTS), 'draw', 'draw', 'draw', 'rest', 'rest', 'step');
    let promises = 0;
    const property = fc.asyncProperty(
      fc.array(fc.tuple(names, fc.nat(2), fc.nat(59)), { minLength: 20, maxLength: 45 }),
      async (acts) => {
        const browser = new Browser();
        const ledger = new Ledger();
        try {
          for (const [name, index, choice] of acts) {
            const tab = browser.tabs[index] ?? browser.tabs[0] ?? (await browser.openTab());
            await ACTS[name](tab, browser, ledger, choice);
            for (const open of browser.tabs) ledger.observe(open);
          }
          for (const tab of [...browser.tabs]) tab.close();
          promises += ledger.promised.size;
          throwUnless(await ledger.missing(browser)).toEqual([]);
        } finally {
          await browser.quit();
        }
      },
    );
    await fc.assert(property, { numRuns: 60 });
    expect(promises).toBeGreaterThan(60);
  });
});
