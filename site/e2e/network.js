// Faults and hosts for the network namespace that isolate.sh makes.

import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { chromium, launchOptions, requireIsolation } from "./browser.js";
import { light } from "./friends.js";
import { test as base } from "./mosquitto.js";

/** The namespace's own address, which homes can reach. */
export const ownAddress = "10.77.0.2";

function run(command, input) {
  requireIsolation();
  return execFileSync("sh", ["-euc", command], { input, encoding: "utf8" });
}

const chain = (name, type, rules) => `chain ${name} { type ${type}; ${rules.join("; ")}; }`;
const filter = (...rules) => chain("in", "filter hook input priority 0", rules);
const table = (...chains) => `table inet faults {\n${chains.join("\n")}\n}\n`;

/** The answer to a STUN binding request: where it came from, masked by the request's own cookie. */
function bindingResponse(request, { address, port }) {
  const source = [port >> 8, port & 255, ...address.split(".")];
  const mask = [...request.subarray(4, 6), ...request.subarray(4, 8)];
  const attribute = [0, 0x20, 0, 8, 0, 1, ...source.map((byte, i) => byte ^ mask[i])];
  return Buffer.from([1, 1, 0, attribute.length, ...request.subarray(4, 20), ...attribute]);
}

export const test = base.extend({
  /** `udp.lose(percent)` drops that share of datagrams from now on, and `udp.lost()` counts them. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  udp: async ({}, use) => {
    const lose = (percent) => {
      const some = percent < 100 ? `numgen random mod 100 < ${percent}` : "";
      run("nft -f -", `flush ruleset\n${table(filter(`meta l4proto udp ${some} counter drop`))}`);
    };
    await use({ lose, lost: () => Number(run("nft list ruleset").match(/packets (\d+)/)[1]) });
    run("nft flush ruleset");
  },

  /** A STUN server, for `stun.iceServers`. It counts `stun.requests`, and answers unless `stun.silent` is set. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  stun: async ({}, use) => {
    const socket = createSocket("udp4", (request, from) => {
      stun.requests++;
      if (!stun.silent) socket.send(bindingResponse(request, from), from.port, from.address);
    });
    await once(socket.bind(0, ownAddress), "listening");
    const stun = { iceServers: [{ urls: `stun:${ownAddress}:${socket.address().port}` }], requests: 0, silent: false };
    await use(stun);
    socket.close();
  },

  /**
   * `await home(nat)` gives a page in a browser on a network of its own, which lets in only replies. A "cone" NAT
   * keeps a socket's port for every destination, and a "symmetric" one draws a new port for each.
   */
  home: async ({ errors }, use, info) => {
    const ends = [];
    await use(async (nat) => {
      const n = ends.length + 1;
      const holder = spawn("unshare", ["-n", "sh", "-c", "echo; exec cat"]);
      await once(holder.stdout, "data");
      const inside = `nsenter -n -t ${holder.pid}`;
      run(`echo 1 > /proc/sys/net/ipv4/ip_forward
        ip link add home${n} up type veth peer name wan netns ${holder.pid}
        ip addr add 10.77.${n}.1/24 dev home${n}
        ${inside} sh -ec 'ip link set lo up; ip link set wan up; ip addr add 10.77.${n}.2/24 dev wan
          ip route add default via 10.77.${n}.1'`);
      const masquerade = `oif wan meta l4proto udp masquerade ${nat === "symmetric" ? "fully-random" : ""}`;
      const out = chain("out", "nat hook postrouting priority 100", [masquerade]);
      run(`${inside} nft -f -`, table(filter("iif wan ct state new drop"), out));

      const executablePath = info.outputPath(`chromium${n}`);
      await writeFile(executablePath, `#!/bin/sh\nexec ${inside} '${launchOptions.executablePath}' "$@"\n`, {
        mode: 0o700,
      });
      const browser = await chromium.launch({ ...launchOptions, executablePath });
      ends.push(async () => {
        await browser.close();
        run(`ip link del home${n}`);
        holder.kill();
      });
      const context = await browser.newContext(light);
      errors.watch(context);
      return context.newPage();
    });
    for (const end of ends) await end();
  },
});
