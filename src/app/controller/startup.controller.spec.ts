import { TestBed } from '@angular/core/testing';
import { Browser } from '../../testing/browser';
import { GLIDER } from '../../testing/known-patterns';
import { userOf } from '../../testing/scripted-user';
import { worldWith } from '../../testing/worlds';
import { PLAIN } from '../core/exhibit';
import { encodeLink } from '../core/formats/link';
import { TOUR } from '../core/library/tour';
import { NO_INFO } from '../core/world';
import { PanelsModel } from '../model/panels.model';
import { PresentationModel } from '../model/presentation.model';
import { Autosave } from '../model/storage/autosave';
import { StartupController } from './startup.controller';
import { ViewController } from './view.controller';

const LINK = encodeLink({ ...PLAIN, caption: 'It flies.', world: { ...worldWith(GLIDER), info: NO_INFO } });
const FLIPPED_GLIDER = '3o$2bo$bo!';

let browser: Browser;

const showInAddress = (fragment: string) => history.replaceState(null, '', location.pathname + fragment);

/** Loads the page in a tab. A tab that is reloaded has the session storage that it had before. */
async function visit(fragment = '', session = {}) {
  showInAddress(fragment && `#${fragment}`);
  const tab = { isClosed: false };
  const user = await userOf(null, browser.providersFor(tab, session, Object.keys(session).length > 0));
  const starting = TestBed.inject(StartupController).begin();
  TestBed.inject(ViewController).resize({ width: 1400, height: 700, pixelRatio: 1 });
  TestBed.tick();
  await starting;

  async function leave() {
    await user.simulation.flushSnapshot();
    await user.sees(() => !TestBed.inject(Autosave).isBehind());
    dispatchEvent(new Event('pagehide'));
    tab.isClosed = true;
    TestBed.resetTestingModule();
  }
  return { ...user, leave, panels: TestBed.inject(PanelsModel), caption: TestBed.inject(PresentationModel).caption };
}

/** Leaves a flipped glider at generation 4 in autosave. */
async function workAndLeave(session = {}) {
  const user = await visit(LINK, session);
  await user.press('V', 'Space', 'Space', 'Space', 'Space');
  await user.leave();
}

describe('a visit', () => {
  beforeEach(() => (browser = new Browser()));
  afterEach(async () => {
    TestBed.resetTestingModule();
    showInAddress('');
    await browser.quit();
  });

  describe('StartupController', () => {
    it('welcomes a first visit with a grid that fills the window', async () => {
      const user = await visit();
      const { surface, population } = user.simulation.status();
      expect(surface).toEqual(jasmine.objectContaining({ columns: 100, rows: 50 }));
      // The gun, the eater and four gliders.
      expect([population, user.panels.welcome()]).toEqual([36n + 7n + 4n * 5n, true]);
    });

    it('opens a link without the welcome, and takes it out of the address', async () => {
      const user = await visit(LINK);
      expect([await user.cells(), user.caption()]).toEqual([GLIDER, 'It flies.']);
      expect([location.hash, user.panels.welcome()]).toEqual(['', false]);
    });

    it('follows a link to the tour', async () => {
      const { id } = TOUR[2];
      const user = await visit(`tour.${id}`);
      expect([user.panels.tour()?.index, location.hash]).toEqual([2, `#tour.${id}`]);
    });

    it('brings back the work, its generation and its caption after a reload', async () => {
      const session = {};
      await workAndLeave(session);
      const user = await visit('', session);
      await user.sees(() => user.simulation.status().generation === 4n);
      expect([await user.cells(), user.caption(), user.panels.welcome()]).toEqual([FLIPPED_GLIDER, 'It flies.', false]);
    });
  });

  describe('EarlierWorkController', () => {
    it('restores the work of a closed tab, which a new tab offers', async () => {
      await workAndLeave();
      const user = await visit();
      await user.sees(() => user.shown.includes('This browser holds earlier work.'));
      user.willAnswer('earlierWork', ({ works }) => works[0]);
      user.take('Restore…');
      await user.sees(() => user.simulation.status().generation === 4n);
      expect([await user.cells(), user.caption()]).toEqual([FLIPPED_GLIDER, 'It flies.']);
    });

    it('deletes a work for good', async () => {
      await workAndLeave();
      const user = await visit();
      user.willAnswer('earlierWork', async (list) => expect(await list.delete(list.works[0])).toBeTrue());
      await user.choose('Restore previous work…');
      expect(await TestBed.inject(Autosave).earlierWork()).toEqual([]);
    });
  });
});
