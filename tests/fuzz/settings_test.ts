// What users write to set their tools up.
import { loadConfig } from "../../src/config/load.ts";
import { discoverSources } from "../../src/ownership/sources.ts";
import { init } from "../../src/setup/init.ts";
import { remove } from "../../src/system/files.ts";
import { parity } from "../cli.ts";
import { fixture } from "../project.ts";
import { till } from "../till.ts";
import { fuzz, samplesIn } from "./kit.ts";

Deno.test("a damaged config finds its sources, or is refused by name", async () => {
  using p = till();
  await fuzz(samplesIn("fixtures", /parity\.yaml$/), 300, (text) => {
    p.write({ "parity.yaml": text });
    discoverSources(loadConfig({ config: p.config }));
  }, /parity\.yaml/);
});

Deno.test("a damaged glob or pattern selects tests, or is refused by name", async () => {
  using p = till({ files: { [`tests/${"a".repeat(40)}.test.js`]: "", [`src/${"a".repeat(40)}.js`]: "" } });
  const [structure] = p.settings.structure;
  const places = {
    test_pattern: (glob) => ({ structure: [{ ...structure, test_pattern: glob }] }),
    exclude: (glob) => ({ structure: [{ ...structure, exclude: [glob] }] }),
    include: (glob) => ({ test: { ...p.settings.test, include: [glob], quarantine: [glob] } }),
    inputs: (glob) => ({ impact: { ignore: [glob], always: [glob], inputs: { [glob]: [glob] } } }),
  };
  const globs = ["{dir}/**/{name}*.test{ext}", "**/*.{js,ts}", "tests/+(a|b)[!c]?.js"];
  const samples = Object.keys(places).flatMap((place) => globs.map((glob) => [place, glob]));
  await fuzz(samples, 80, async (glob, place) => {
    p.write({ "parity.yaml": { ...p.settings, ...places[place](glob) } });
    const { code, stderr } = await parity(p, "affected");
    if (code !== 0 && !/parity\.yaml/.test(stderr)) throw new Error(stderr.slice(0, 60) + stderr.slice(-100));
  });
});

Deno.test("init writes a config that loads, whatever has become of a manifest", async () => {
  using p = fixture("runners", {
    "pytest/shop/pyproject.toml":
      '[tool.coverage.report]\nfail_under = 80\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
    "pytest/shop/setup.cfg": "[coverage:report]\nfail_under = 80\nomit =\n  a.py\n",
    "phpunit/composer.json": {
      autoload: { "psr-4": { "App\\": "src/" } },
      "require-dev": { "phpunit/phpunit": "^11" },
    },
  });
  const manifest = /(\.(toml|ini|cfg|mod|xml|json|config\.js))$/;
  const added = ["pytest/shop/pyproject.toml", "pytest/shop/setup.cfg", "phpunit/composer.json"];
  const samples = [...samplesIn("fixtures/runners", manifest), ...added.map((name) => [name, p.read(name)])];
  await fuzz(samples, 100, async (text, name) => {
    const config = p.path(`${/^((jest|vitest|pytest)\/)?\w+/.exec(name)[0]}/parity.yaml`);
    const original = p.read(name);
    remove(config);
    p.write({ [name]: text });
    await init({ config }).finally(() => p.write({ [name]: original }));
    loadConfig({ config });
  });
});
