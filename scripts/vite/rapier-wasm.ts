import type { Plugin } from 'vite';

const INLINED = /\w+\.toByteArray\("(AGFzbQ[^"]+)"\)\.buffer/;

/**
 * Moves Rapier's WebAssembly out of its script, where it is 4 MB of base 64 that the page would parse and decode in one
 * task. As a file it is smaller, and the browser compiles it on another thread as it arrives.
 */
export const withRapierWasm = (): Plugin => ({
  name: 'rapier-wasm',
  apply: 'build',
  transform: {
    filter: { id: /rapier3d-compat\/dist\/rapier\.mjs$/ },
    handler(code) {
      const [call, base64] = code.match(INLINED) ?? this.error("Rapier's WebAssembly is no longer where it was");
      const file = this.emitFile({ type: 'asset', name: 'rapier.wasm', source: Buffer.from(base64, 'base64') });
      return code.replace(call, `import.meta.ROLLUP_FILE_URL_${file}`);
    },
  },
});
