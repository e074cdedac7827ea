// Loads pages, and keeps trying while that fails.

import { request } from "./host.js";

const trouble = document.getElementById("trouble");

// pause ends early with an error if the signal is aborted.
export function pause(ms, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    setTimeout(resolve, ms);
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}

// load returns a page, and its address after any redirect. Unless it is quiet, it says when an answer is slow.
// An answer that is none of our pages, and will not pass, is an error that the browser should be sent to see.
export async function load(address, signal, { hurry, form, quiet }) {
  const slow = setTimeout(() => { if (!quiet && !signal.aborted) trouble.textContent ||= trouble.dataset.slow ?? ""; }, 1500);
  try {
    for (let failures = 0; ; failures++) {
      const { html = "", status, wait, address: reached } = await request(address, signal, { hurry, form, failures }) ?? {};
      signal.throwIfAborted();
      const page = new DOMParser().parseFromString(html, "text/html");
      const reason = page.querySelector(".refusal [role=alert]")?.textContent;
      if (page.querySelector(".screen, .sheet") && !(reason && status === 429)) return { page, address: reached };
      if (status < 500 && status !== 429) throw new Error(`status ${status}`);
      trouble.textContent = reason ?? trouble.dataset.offline ?? "";
      await pause(1000 * (wait || Math.min(0.5 * 2 ** failures, 4)), signal);
    }
  } finally {
    clearTimeout(slow);
    trouble.textContent = "";
  }
}
