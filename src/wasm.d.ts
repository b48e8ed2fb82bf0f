/** The bundlers' `binary` loader turns a WebAssembly file into its bytes. */
declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
