import { type Remote, transfer, wrap } from 'comlink';
import { supportsSimd } from '../core/engine/support';
import type { Exhibit } from '../core/exhibit';
import { Refusal } from '../core/refusal';
import { Player } from '../player/player';
import '../player/refusal-transfer';
import type { ElementService, Opened, Source } from './element.worker';

/** The build puts the bundled element.worker.ts here. Only from a blob does a worker start for any origin, or for none. */
declare const WORKER_CODE: string;

const NO_SIMD = 'This browser has no WebAssembly SIMD, which the player needs.';
const NO_WORKER = "The player's worker could not run. The page's Content-Security-Policy must allow blob: workers.";

/** The page's side of the one worker behind all its elements. The worker starts with the first pattern. */
export class WorkerClient {
  readonly player = new Player((port) => void this.service().play(transfer(port, [port])));
  private remote?: Remote<ElementService>;
  private readonly failure = Promise.withResolvers<never>();

  async open(source: Source): Promise<Opened> {
    if (!supportsSimd()) throw new Refusal(NO_SIMD);
    return Promise.race([this.service().open(source), this.failure.promise]);
  }

  /** The fragment of a link to the exhibit. */
  linkTo(exhibit: Exhibit): Promise<string> {
    return Promise.race([this.service().linkTo(exhibit), this.failure.promise]);
  }

  private service(): Remote<ElementService> {
    if (this.remote) return this.remote;
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_CODE], { type: 'text/javascript' })));
    worker.onerror = () => this.failure.reject(new Refusal(NO_WORKER));
    return (this.remote = wrap<ElementService>(worker));
  }
}
