/** The part of gifenc that is used here. The package has no types, and names its CommonJS build for browsers. */
declare module 'gifenc/dist/gifenc.esm.js' {
  export function GIFEncoder(): {
    /** `delay` is in milliseconds. */
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array;
  };
}
