// Holds the globs that `schema` writes to the matching code of the YAML extension's own server.
//
//     node tests/editors/globs.js BINARY
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { YAMLSchemaService } from "yaml-language-server/out/server/src/languageservice/services/yamlSchemaService.js";

assert(process.argv[2], "usage: node tests/editors/globs.js BINARY");
const binary = path.resolve(process.argv[2]);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "rulesmith-globs-"));

const KINDS = ["gear", "magic_items", "rules", "model", "game_masters", "characters", "épées", "aux"];

/** Each file, with the one schema that is for it. */
const FILES = {
  "game.yaml": "game.json",
  "game.yml": "game.json",
  "model.yaml": "model.json",
  "model/rules.yml": "model.json",
  "model/more/game.yaml": "model.json",
  "rules.yml": "rules.json",
  "rules/model.yaml": "rules.json",
  "rules/data/gear.yaml": "rules.json",
  "examples.yaml": "examples.json",
  "examples/characters/rules.yaml": "examples.json",
  "data/gear.yaml": "data/gear.json",
  "data/gear.yml": "data/gear.json",
  "data/gear/rules.yaml": "data/gear.json",
  "data/gear/old/game.yml": "data/gear.json",
  "data/Magic Items.yaml": "data/magic_items.json",
  "data/magic_items/rings.yaml": "data/magic_items.json",
  "data/rules.yaml": "data/rules.json",
  "data/model/a.yaml": "data/model.json",
  "data/game_masters.yaml": "data/game_masters.json",
  "data/épées.yaml": "data/épées.json",
  "data/aux_.yaml": "data/aux_.json",
  "data/characters.yaml": "data/characters.json",
  "data/characters/party.yaml": "data/characters.json",
  "characters/wren.yaml": "character.json",
  "characters/game.yml": "character.json",
  "characters/foes/model.yaml": "character.json",
  "templates/sheet.yaml": null,
  "templates/sheets/rules.yaml": null,
  "templates/sheets/characters.yaml": null,
  "book/game.yaml": null,
  "assets/rules/a.yaml": null,
  "out/data/gear.yaml": null,
  ".github/workflows/rules.yml": null,
  "my-rules.yaml": null,
  "data/old_gear.yaml": null,
  "game.yaxml": null,
};

function checkGameAt(place) {
  const game = path.join(fs.mkdtempSync(path.join(scratch, "in-")), place);
  fs.mkdirSync(path.join(game, "data"), { recursive: true });
  fs.writeFileSync(path.join(game, "game.yaml"), "format: 1\ntitle: Globs\n");
  fs.writeFileSync(path.join(game, "model.yaml"), KINDS.map((kind) => `${kind}:\n`).join(""));
  fs.writeFileSync(path.join(game, "data/Magic Items.yaml"), "ring:\n");
  execFileSync(binary, ["schema", game]);

  const listed = JSON.parse(fs.readFileSync(path.join(game, ".vscode/settings.json"), "utf8"))["yaml.schemas"];
  const service = new YAMLSchemaService(async () => "{}");
  const names = Object.keys(listed).map((schema) => schema.replace("./.schemas/", ""));
  Object.values(listed).forEach((globs, at) => service.registerExternalSchema(`schema://host/${at}`, globs));
  const schemasOf = (file) => service.getSchemaURIsForResource(pathToFileURL(path.join(game, file)).href);
  const found = Object.keys(FILES).map((file) => [file, schemasOf(file).map((uri) => names[uri.split("/").pop()])]);
  const expected = Object.entries(FILES).map(([file, schema]) => [file, schema ? [schema] : []]);
  assert.deepEqual(Object.fromEntries(found), Object.fromEntries(expected));
  assert.deepEqual(new Set(Object.values(FILES).filter(Boolean)), new Set(names));
  console.log(`ok  ${found.length} files of a game in ${place}`);
}

try {
  ["my-game", "game", "rules/characters/data/tides", "twice/twice", "Tides (2nd ed.) [draft]", "Épée"].forEach(checkGameAt);
  // Each is also the name of a folder inside the game.
  ["gear", "data", "rules"].forEach(checkGameAt);
} finally {
  fs.rmSync(scratch, { recursive: true });
}
