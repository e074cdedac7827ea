// A worker that runs the compiled pages. Its first message starts the program, and each later message is a request.
// workers.js puts go.js before this text.

let started;

async function start({ program, words, settings }) {
  const go = new Go();
  self.words = words;
  self.settings = JSON.stringify(settings);
  self.report = fact => postMessage({ fact: JSON.parse(fact) });
  go.run(await WebAssembly.instantiate(program, go.importObject)).finally(() => postMessage({ crash: "the program ended" }));
}

onmessage = async ({ data }) => {
  try {
    if (data.program) return await (started = start(data));
    await started;
    self.answer(JSON.stringify(data.request), data.picture, answer => postMessage(JSON.parse(answer)));
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
