// Downloads the compiled pages, and runs them in two workers.

import { addFact, facts } from "./facts.js";

const file = name => new URL(name, import.meta.url);
const { size, today } = document.getElementById("start").dataset;
const start = window.starting; // from start.js
const progress = document.querySelector(".start progress");

// How long a question that is no longer wanted may go on. A new worker must fill the solver's tables again.
const unwantedMilliseconds = 400;

async function successful(responding) {
  const response = await responding;
  if (!response.ok) throw new TypeError(`status ${response.status}`);
  return response;
}

// Some hosts answer for a missing file with their front page.
async function textOf(name) {
  const text = await (await successful(fetch(file(name)))).text();
  if (/^\s*</.test(text)) throw new TypeError(`${name} is a page`);
  return text;
}

async function compile(responding) {
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value = (arrived += chunk.length) / size;
      stream.enqueue(chunk);
    },
  });
  const wasm = (await successful(responding)).body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

// download never settles after a failure, which start.js explains.
async function download() {
  try {
    const [program, solved, words, ...scripts] = await Promise.all([compile(start.download), ...["solved.txt", "words.txt", "go.js", "worker.js"].map(textOf)]);
    navigator.serviceWorker?.register("offline.js").catch(() => {}); // the site still works online
    facts.unshift({ Dates: solved });
    start.say("thinking");
    progress.removeAttribute("value");
    // The script is kept in memory, so that a worker can be replaced without the server.
    return { program, words, script: URL.createObjectURL(new Blob(scripts, { type: "text/javascript" })) };
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) start.giveUp("old");
    else start.fail();
    return new Promise(() => {});
  }
}

const downloaded = download();

// A Runner hands requests to a worker, one at a time. A worker cannot be interrupted, so it is
// replaced if it goes on with a request that is no longer wanted.
class Runner {
  constructor(searches) {
    this.searches = searches;
    this.turn = this.start();
  }

  async start() {
    const { program, words, script } = await downloaded;
    this.worker?.terminate();
    this.worker = new Worker(script);
    this.factsGiven = 0;
    this.worker.postMessage({ program, words, settings: { Today: today === "true", Searches: this.searches } });
  }

  // ask resolves to an answer, or to nothing if the worker has failed or the signal was aborted.
  ask(request, picture, signal) {
    return (this.turn = this.turn.then(() => (signal.aborted ? undefined : this.run(request, picture, signal))));
  }

  async run(request, picture, signal) {
    const answer = await new Promise(resolve => {
      this.worker.onmessage = ({ data }) => (data.fact ? addFact(data.fact) : resolve(data.crash ? undefined : data));
      this.worker.onerror = () => resolve();
      this.worker.postMessage({ request: { ...request, Facts: facts.slice(this.factsGiven) }, picture });
      this.factsGiven = facts.length;
      if (this.searches) signal.addEventListener("abort", () => setTimeout(resolve, unwantedMilliseconds));
    });
    if (!answer) await this.start();
    return answer;
  }
}

export const drawing = new Runner(false);
export const searching = new Runner(true);
