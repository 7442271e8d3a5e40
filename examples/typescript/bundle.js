// Bundles the bot, and puts it with its page in target/example. `npm run example` runs this.

import { build } from "esbuild";

await build({
  entryPoints: ["examples/typescript/bot.ts", "examples/typescript/index.html"],
  loader: { ".html": "copy" },
  bundle: true,
  format: "esm",
  outdir: "target/example",
  logLevel: "info",
});
