// What site/build/compact does to the programs, checked by Node's WebAssembly.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, repository, test } from "./harness.js";

async function initialMemory(wasm) {
  const { instance } = await WebAssembly.instantiate(wasm, { gojs: new Proxy({}, { get: () => () => {} }) });
  return Buffer.from(instance.exports.mem.buffer);
}

for (const name of ["main", "worker"]) {
  test(`${name}.wasm is shipped smaller, and starts with the memory that Go gave it`, async ({ dist }) => {
    const version = (await readdir(dist)).find((entry) => entry.startsWith("v-"));
    const shipped = gunzipSync(await readFile(join(dist, version, `${name}.wasm.gz`)));
    const linked = await readFile(join(repository, `bin/wasm/${name}.wasm`));
    expect(shipped.length).toBeLessThan(0.95 * linked.length);
    expect((await initialMemory(shipped)).equals(await initialMemory(linked))).toBe(true);
  });
}
