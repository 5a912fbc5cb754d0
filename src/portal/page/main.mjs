// @ts-check
/** @import { Loaded } from "./shell.mjs" */
import { openEmbedded, openProject, problemOf } from "./data.mjs";
import { Live } from "./live.mjs";
import { useRoute } from "./route.mjs";
import { coverageSections, Shell } from "./shell.mjs";
import { h, render } from "./view.mjs";

/** @param {Loaded} loaded */
function Report(loaded) {
  const route = useRoute();
  return h(Shell, { sections: coverageSections(loaded, route), route, project: loaded.project });
}

async function report() {
  const opening = openProject("embedded", openEmbedded);
  return h(Report, await opening.then((project) => ({ project }), (error) => ({ problem: problemOf(error) })));
}

const isLive = !document.getElementById("catalog");
render(isLive ? h(Live, null) : await report(), /** @type {HTMLElement} */ (document.getElementById("page")));
