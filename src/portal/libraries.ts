// The packages that run in the page, as the text of their own builds.
import preact from "npm:preact@11.3.0" with { type: "text" };
import hooks from "npm:preact@11.3.0/hooks" with { type: "text" };
import core from "npm:prismjs@1.30.0/components/prism-core.min.js" with { type: "text" };
import clike from "npm:prismjs@1.30.0/components/prism-clike.min.js" with { type: "text" };
import javascript from "npm:prismjs@1.30.0/components/prism-javascript.min.js" with { type: "text" };
import typescript from "npm:prismjs@1.30.0/components/prism-typescript.min.js" with { type: "text" };
import python from "npm:prismjs@1.30.0/components/prism-python.min.js" with { type: "text" };
import php from "npm:prismjs@1.30.0/components/prism-php.min.js" with { type: "text" };
import go from "npm:prismjs@1.30.0/components/prism-go.min.js" with { type: "text" };
import rust from "npm:prismjs@1.30.0/components/prism-rust.min.js" with { type: "text" };
import java from "npm:prismjs@1.30.0/components/prism-java.min.js" with { type: "text" };
import kotlin from "npm:prismjs@1.30.0/components/prism-kotlin.min.js" with { type: "text" };
import csharp from "npm:prismjs@1.30.0/components/prism-csharp.min.js" with { type: "text" };
import c from "npm:prismjs@1.30.0/components/prism-c.min.js" with { type: "text" };
import cpp from "npm:prismjs@1.30.0/components/prism-cpp.min.js" with { type: "text" };
import ruby from "npm:prismjs@1.30.0/components/prism-ruby.min.js" with { type: "text" };
import swift from "npm:prismjs@1.30.0/components/prism-swift.min.js" with { type: "text" };

/** ES modules, by the name that imports them. */
export const VIEW_LIBRARY: Readonly<Record<string, string>> = { preact, "preact/hooks": hooks };

/** A script that defines `Prism`. A grammar follows those that it extends. */
export const HIGHLIGHTER: string = [
  core,
  clike,
  javascript,
  typescript,
  python,
  php,
  go,
  rust,
  java,
  kotlin,
  csharp,
  c,
  cpp,
  ruby,
  swift,
].join("\n");
