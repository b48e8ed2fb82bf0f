// A browser of several tabs that share one storage, for the specs of autosave.
import { EnvironmentInjector, createEnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { deleteDB } from 'idb';
import { NO_INFO } from '../app/core/world';
import { Activities } from '../app/model/activities';
import { restorable } from '../app/model/jobs/restoring';
import { Messages } from '../app/model/messages';
import { PresentationModel } from '../app/model/presentation.model';
import { SimulationModel } from '../app/model/simulation.model';
import { Autosave } from '../app/model/storage/autosave';
import { EarlierWork } from '../app/model/storage/earlier-work';
import { TAB, TabClaim } from '../app/model/storage/tab-claim';
import { DATABASE_NAME, WorkStore, summaryOf } from '../app/model/storage/work-store';
import { ViewportModel } from '../app/model/viewport.model';
import { IN_THREAD, until } from './workers';
import { worldWith } from './worlds';

export const EMPTY_WORLD = { ...worldWith('!'), info: NO_INFO };

type Items = Record<string, string>;

function storageOf(items: Items) {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  };
  return Object.setPrototypeOf(items, methods) as Storage;
}

interface LockOwner {
  readonly isClosed: boolean;
}

/** The locks of all tabs. A tab's go when it ends, however it does. */
class Locks {
  private readonly held = new Set<{ name: string; owner: LockOwner }>();

  of(owner: LockOwner) {
    return {
      request: async (name: string, _: unknown, use: () => Promise<unknown>) => {
        const lock = { name, owner };
        this.held.add(lock);
        await use();
        this.held.delete(lock);
      },
      query: async () => ({ held: [...this.held].filter((lock) => !lock.owner.isClosed) }),
    };
  }
}

let browsers = 0;

export class Browser {
  readonly database = `vivarium-spec-${++browsers}`;
  readonly localStorage = storageOf({});
  readonly tabs: Tab[] = [];
  readonly locks = new Locks();
  /** In bytes. */
  quota = Infinity;

  /** A tab that goes back to the site, or duplicates another, begins with its session storage. */
  async openTab(session: Items = {}, { wasReloaded = false } = {}) {
    const tab = new Tab(this, { ...session }, wasReloaded);
    this.tabs.push(tab);
    await tab.begin();
    return tab;
  }

  /** What puts an application in a tab of this browser. */
  providersFor(owner: LockOwner, session: Items, wasReloaded: boolean) {
    const tab = {
      own: () => storageOf(session),
      shared: () => this.localStorage,
      locks: this.locks.of(owner),
      wasReloaded,
    };
    return [
      { provide: TAB, useValue: tab },
      { provide: DATABASE_NAME, useValue: this.database },
    ];
  }

  async quit() {
    for (const tab of [...this.tabs]) tab.close();
    await deleteDB(this.database);
  }
}

export class Tab {
  readonly simulation: SimulationModel;
  readonly autosave: Autosave;
  readonly store: WorkStore;
  private readonly injector: EnvironmentInjector;
  readonly presentation: PresentationModel;
  isClosed = false;

  constructor(
    private readonly browser: Browser,
    readonly session: Items,
    wasReloaded: boolean,
  ) {
    this.injector = createEnvironmentInjector(
      [
        Activities,
        Autosave,
        EarlierWork,
        Messages,
        PresentationModel,
        ViewportModel,
        SimulationModel,
        TabClaim,
        WorkStore,
        IN_THREAD,
        browser.providersFor(this, session, wasReloaded),
      ],
      TestBed.inject(EnvironmentInjector),
    );
    this.store = this.injector.get(WorkStore);
    this.limit(this.store);
    this.simulation = this.injector.get(SimulationModel);
    this.autosave = this.injector.get(Autosave);
    this.presentation = this.injector.get(PresentationModel);
  }

  /** Whether closing it would get a warning. */
  get warns() {
    return this.autosave.isBehind() || this.simulation.isEditing;
  }

  async begin() {
    const own = await this.autosave.workOfThisTab();
    await (own ? this.simulation.resume(own) : this.simulation.open(EMPTY_WORLD));
    if (own) await this.simulation.catchUp(own.generation);
  }

  async restore(index: number) {
    const works = await this.autosave.earlierWork();
    const summary = works[index % works.length];
    const stored = summary && (await this.autosave.load(summary));
    if (!stored) return;
    const work = restorable(stored, summary.population);
    await this.simulation.open(work);
    await Promise.all([this.simulation.flushSnapshot(), this.simulation.catchUp(work.generation)]);
  }

  /** Waits until autosave has caught up, or says that it cannot. */
  async rest() {
    await this.simulation.flushSnapshot();
    await until(() => !this.warns || this.autosave.trouble());
    // Tidying takes a listing and a removal, and transactions run in order.
    for (let turn = 0; turn < 3; turn++) await this.store.list();
  }

  close() {
    this.autosave.leave();
    this.crash();
  }

  /** Ends it without a word. */
  crash() {
    this.isClosed = true;
    this.injector.destroy();
    this.browser.tabs.splice(this.browser.tabs.indexOf(this), 1);
  }

  reload() {
    this.close();
    return this.browser.openTab(this.session, { wasReloaded: true });
  }

  /** Makes the store keep to the quota, and fall silent with its tab. */
  private limit(store: WorkStore) {
    const { list, save, remove } = {
      list: store.list.bind(store),
      save: store.save.bind(store),
      remove: store.remove.bind(store),
    };
    const never = new Promise<never>(() => undefined);
    let turn = Promise.resolve<unknown>(null);
    const inTurn = (use: () => Promise<unknown>) =>
      (turn = turn.catch(() => null).then(() => (this.isClosed ? never : use())));
    store.remove = (workId) => inTurn(() => remove(workId));
    store.save = (snapshot, options) =>
      inTurn(async () => {
        const others =
          this.browser.quota < Infinity ? (await list()).filter(({ workId }) => workId !== snapshot.workId) : [];
        const needed = [...others, summaryOf(snapshot)].reduce((sum, { bytes }) => sum + bytes, 0);
        if (needed > this.browser.quota) throw new DOMException('Full', 'QuotaExceededError');
        return this.isClosed ? never : save(snapshot, options);
      });
    store.list = () => inTurn(list) as ReturnType<typeof list>;
  }
}
