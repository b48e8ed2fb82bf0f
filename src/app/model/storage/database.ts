import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Records have a version of their own. Raising a database's would stop the tabs that still have it open. */
const VERSION = 1;

/** A connection to IndexedDB, which opens when it is first used, and again whenever it has been lost. */
export class Database<Schema extends DBSchema> {
  private opened: Promise<IDBPDatabase<Schema>> | null = null;

  /** `onLoss` hears when the browser closes the database, as it does when it clears it. */
  constructor(
    private readonly name: string,
    private readonly createStores: (created: IDBPDatabase<Schema>) => unknown,
    private readonly onLoss?: () => void,
  ) {}

  /** It rejects when storage is blocked, full or damaged. */
  async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const opened = (this.opened ??= this.open());
    try {
      return await work(await opened);
    } catch (error) {
      // Safari drops connections without an event, so none is trusted after a failure.
      this.close(opened);
      throw error;
    }
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.close(this.opened);
      this.onLoss?.();
    };
    // `blocking` means that another tab wants to upgrade or delete the database.
    return openDB<Schema>(this.name, VERSION, { upgrade: this.createStores, blocking: lose, terminated: lose });
  }

  private close(opened: Promise<IDBPDatabase<Schema>> | null): void {
    if (opened === this.opened) this.opened = null;
    opened?.then((database) => database.close()).catch(() => undefined);
  }
}
