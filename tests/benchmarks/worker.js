/** Runs the benchmark's cases on the site's own runtime, or merely starts stock Pyodide. */

self.onmessage = async ({ data: { job, site } }) => {
  try {
    self.postMessage({ result: await (job === "stock" ? startStock(site) : runCases(site)) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};

/** @param {string} site */
async function startStock(site) {
  const { loadPyodide } = await import(`${site}bench/stock/pyodide.mjs`);
  await loadPyodide();
}

/** @param {string} site */
async function runCases(site) {
  const folder = `${site}runtime/`;
  const manifest = await (await fetch(`${folder}runtime.json`)).json();
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const python = await loadPyodide({ stdLibURL: `${site}bench/stock/python_stdlib.zip`, lockFileContents: manifest.lock });
  for (const archive of [folder + manifest.engine, `${site}bench/code.zip`]) {
    python.unpackArchive(await (await fetch(archive)).arrayBuffer(), "zip");
  }
  return JSON.parse(python.runPython("import json, tests.benchmarks.cases as c; json.dumps(c.run_all())"));
}
