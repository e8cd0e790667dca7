// compile.js writes this script: swarmtick.wasm, gzipped, in base 64.
declare const embedded: string;
export default embedded;
