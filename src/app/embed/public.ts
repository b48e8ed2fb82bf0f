// The types of `vivarium/player`. They are published as they stand, and borrow nothing from other files.

/** The `detail` of a `generation` event. */
export interface GenerationDetail {
  readonly generation: bigint;
  readonly population: bigint;
}

/** `<vivarium-player>`. Its methods may be called before the pattern has been read. */
export interface VivariumPlayer extends HTMLElement {
  /** Of the picture that is showing. */
  readonly generation: bigint;
  readonly population: bigint;
  readonly playing: boolean;
  /** The message that is showing in the place of the pattern, if any. */
  readonly error: string | null;
  play(): void;
  pause(): void;
  /** Pauses, and goes so many generations on. The default is 1. */
  step(generations?: number | bigint): void;
  /** Pauses, and goes back to the first generation and the first view. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'vivarium-player': VivariumPlayer;
  }

  interface GlobalEventHandlersEventMap {
    generation: CustomEvent<GenerationDetail>;
  }
}
