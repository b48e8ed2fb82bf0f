import { supportsSimd } from '../core/engine/support';
import type { Exhibit } from '../core/exhibit';
import { Refusal } from '../core/refusal';
import { Player } from '../player/player';
import type { Answer, Opened, Request, Source } from './worker/serve';

/** The build puts the bundled worker/lean.ts here. Only from a blob does a worker start for any origin, or for none. */
declare const LEAN_WORKER: string;

const NO_SIMD = 'This browser has no WebAssembly SIMD, which the player needs.';
const NO_WORKER = "The player's worker could not run. The page's Content-Security-Policy must allow blob: workers.";

/** The one worker behind all the elements of a page. It starts with the first pattern. */
export class Backstage {
  /** It can run every world that has been opened so far. */
  player = this.newPlayer();
  private worker: Worker | null = null;
  private readonly death = Promise.withResolvers<Answer<never>>();
  private becomingFull: Promise<void> | null = null;

  /** `fetchFull` gives the code of worker/full.ts. */
  constructor(private readonly fetchFull: () => Promise<string>) {}

  async open(source: Source): Promise<Opened> {
    if (!supportsSimd()) throw new Refusal(NO_SIMD);
    const opened = await this.ask<Opened | null>({ type: 'open', source });
    if (opened) return opened;
    await (this.becomingFull ??= this.becomeFull());
    return this.ask({ type: 'open', source });
  }

  /** The fragment of a link to the exhibit. */
  linkTo(exhibit: Exhibit): Promise<string> {
    return this.ask({ type: 'link', exhibit });
  }

  private async becomeFull(): Promise<void> {
    try {
      await this.ask({ type: 'become', code: await this.fetchFull() });
      this.player = this.newPlayer();
    } catch (error) {
      this.becomingFull = null;
      throw error;
    }
  }

  private newPlayer(): Player {
    return new Player((port) => this.post({ type: 'play' }, port));
  }

  private async ask<Result>(request: Request): Promise<Result> {
    const { port1, port2 } = new MessageChannel();
    const answered = new Promise<Answer<Result>>((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    this.post(request, port2);
    const answer = await Promise.race([answered, this.death.promise]);
    port1.close();
    if ('failure' in answer) throw new Refusal(answer.failure);
    return answer.result;
  }

  private post(request: Request, port: MessagePort): void {
    this.worker ??= new Worker(URL.createObjectURL(new Blob([LEAN_WORKER], { type: 'text/javascript' })));
    this.worker.onerror = () => this.death.resolve({ failure: NO_WORKER });
    this.worker.postMessage(request, [port]);
  }
}
