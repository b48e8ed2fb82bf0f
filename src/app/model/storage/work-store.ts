import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../core/refusal';
import type { Snapshot } from '../simulation/protocol';

/** A line in the list of earlier work. Numbers that may be huge are decimal strings. */
export interface WorkSummary {
  readonly workId: string;
  readonly name: string;
  readonly unsaved: boolean;
  readonly edited: boolean;
  readonly generation: string;
  readonly population: string;
  readonly savedAt: number;
  readonly bytes: number;
}

type WorkBytes = Pick<Snapshot, 'present' | 'start'>;

interface Schema extends DBSchema {
  summaries: { key: string; value: WorkSummary };
  cells: { key: string; value: WorkBytes };
}

const VERSION = 1;
/** The user's own unsaved edits have an allowance apart, so that soups and new tabs never push them out. */
const OWN_WORK = { count: 100, bytes: 400_000_000 };
const OTHER_WORK = { count: 30, bytes: 100_000_000 };

/** Autosaved work in IndexedDB. Every method rejects when storage is blocked, full or damaged. */
export class WorkStore {
  private opened: Promise<IDBPDatabase<Schema>> | null = null;

  constructor(private readonly name = 'vivarium') {}

  /** Newest first. */
  async list(): Promise<WorkSummary[]> {
    const summaries = await (await this.database()).getAll('summaries');
    return summaries.filter(isSummary).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Null if there is no such work. */
  async load(workId: string): Promise<(WorkBytes & Pick<WorkSummary, 'unsaved' | 'edited'>) | null> {
    const database = await this.database();
    const [summary, cells] = await Promise.all([database.get('summaries', workId), database.get('cells', workId)]);
    if (!summary && !cells) return null;
    const isWhole = cells?.present instanceof Uint8Array && (cells.start === null || cells.start instanceof Uint8Array);
    if (!isSummary(summary) || !isWhole)
      throw new Refusal('The work that this browser stored is damaged, and could not be brought back.');
    return { present: cells.present, start: cells.start, unsaved: summary.unsaved, edited: summary.edited };
  }

  async save({ workId, name, unsaved, edited, generation, population, present, start }: Snapshot): Promise<void> {
    const bytes = present.length + (start?.length ?? 0);
    const counters = { generation: String(generation), population: String(population) };
    const transaction = (await this.database()).transaction(['summaries', 'cells'], 'readwrite');
    const writes = [
      transaction
        .objectStore('summaries')
        .put({ workId, name, unsaved, edited, ...counters, savedAt: Date.now(), bytes }),
      transaction.objectStore('cells').put({ present, start }, workId),
    ];
    // Committing now lets the write outlive a reload that follows at once.
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
  }

  async remove(workId: string): Promise<void> {
    const database = await this.database();
    await Promise.all([database.delete('summaries', workId), database.delete('cells', workId)]);
  }

  /** Forgets the oldest work past the allowances. */
  async prune(): Promise<void> {
    const summaries = await this.list();
    const own = summaries.filter(({ unsaved, edited }) => unsaved && edited);
    const others = summaries.filter((summary) => !own.includes(summary));
    for (const { workId } of [...excess(own, OWN_WORK), ...excess(others, OTHER_WORK)]) await this.remove(workId);
  }

  private async database(): Promise<IDBPDatabase<Schema>> {
    const database = await (this.opened ??= openDB<Schema>(this.name, VERSION, {
      upgrade(created) {
        created.createObjectStore('summaries', { keyPath: 'workId' });
        created.createObjectStore('cells');
      },
      // Another tab wants to upgrade or delete the database.
      blocking: () => {
        this.opened = null;
        database.close();
      },
    }));
    return database;
  }
}

function isSummary(value: WorkSummary | undefined): value is WorkSummary {
  const isCount = (text: unknown): boolean => typeof text === 'string' && /^\d+$/.test(text);
  return (
    typeof value?.name === 'string' &&
    Number.isFinite(value.savedAt) &&
    [value.generation, value.population].every(isCount)
  );
}

/** The newest two always stay, however large. */
function excess(newestFirst: readonly WorkSummary[], allowance: { count: number; bytes: number }): WorkSummary[] {
  let bytes = 0;
  return newestFirst.filter((summary, index) => {
    bytes += summary.bytes;
    return index >= allowance.count || (index > 1 && bytes > allowance.bytes);
  });
}
