import { escapeXml } from "../output/escape.ts";
import { shortHash } from "../system/hashes.ts";
import { HIGHLIGHTER, VIEW_LIBRARY } from "./libraries.ts";
import { PAGE_MODULES, PAGE_STYLES } from "./page_files.ts";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" \
fill="#0d8577"/><path d="M4.5 6h7M4.5 10h7" stroke="#fff" stroke-width="2" stroke-linecap="round"/></svg>`;

export interface Content {
  readonly project: string;
  /** In base64, by name. A page without them asks its server. */
  readonly chunks?: ReadonlyMap<string, string>;
}

/**
 * The one page of both forms. Its modules go in as they are written, joined by an import map, so nothing is built.
 * Its policy lets only those run, and lets it reach nothing but, when it is live, its own server.
 */
export function pageDocument({ project, chunks }: Content): { html: string; policy: string } {
  const imports = Object.entries({ ...VIEW_LIBRARY, ...PAGE_MODULES })
    .map(([name, code]) => [name, dataUrl("text/javascript", withBareImports(code))]);
  const importMap = JSON.stringify({ imports: Object.fromEntries(imports) });
  const data = [...chunks ?? []].map(([name, packed]) => `<script type="text/plain" id="${name}">${packed}</script>\n`);
  // No content can hold its own hash, and the same project still gives the same bytes.
  const nonce = shortHash([project, importMap, ...data].join());
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    "img-src data:",
    ...chunks ? [] : ["connect-src 'self'"],
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(project)} · Parity</title>
<link rel="icon" href="${dataUrl("image/svg+xml", ICON)}">
<style nonce="${nonce}">${PAGE_STYLES}</style>
<script nonce="${nonce}" type="importmap">${importMap}</script>
<script nonce="${nonce}" defer data-manual src="${dataUrl("text/javascript", HIGHLIGHTER)}"></script>
<script nonce="${nonce}" type="module">import "main.mjs";</script>
<div id="page" data-project="${escapeXml(project)}"></div>
<noscript>This page needs JavaScript. "parity check" prints the same verdicts.</noscript>
${data.join("")}</html>
`;
  return { html, policy };
}

/** A `data:` URL has no folder, so `./a.mjs` becomes `a.mjs`, and a package loses its scheme and version. */
function withBareImports(code: string): string {
  return code.replaceAll(' from "./', ' from "').replace(/ from "npm[:](\w+)@[\d.]+/g, ' from "$1')
    .replace(/^\/\/# sourceMappingURL=.*/m, "");
}

function dataUrl(type: string, text: string): string {
  return `data:${type};charset=utf-8;base64,${new TextEncoder().encode(text).toBase64()}`;
}
