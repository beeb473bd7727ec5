import { posix } from "node:path";
import { FrontMatterMap } from "../documents/fields";
import { stemOf } from "../folder/listing";
import type { EngineFolder } from "./engineFolder";

const HIDING_KEYS =
  /ignoreFiles|cascade|disableLanguages|disabled|excludeFiles|includeFiles|frontmatter/i;
const TYPES = ["toml", "yaml", "yml", "json"];

export const configNames = (stem: string) => TYPES.map((type) => `${stem}.${type}`);

/** The production configuration, merged from the root file and the files in `config/`. */
export function readHugoConfig(folder: EngineFolder): FrontMatterMap {
  const files = [
    folder.file(...configNames("hugo"), ...configNames("config")) ?? [],
    folder.files("config/_default", "config/production"),
  ].flat();
  const parts = files
    .filter(({ name }) => TYPES.includes(posix.extname(name).slice(1)))
    .map((file) => {
      const [key = "", language] = stemOf(file.name).split(".");
      const isRootFile = key === "hugo" || key === "config";
      const { fields } = folder.data(file, HIDING_KEYS.test(key) ? /./ : HIDING_KEYS);
      if (isRootFile || fields.items(key).length > 0) return fields;
      // languages.ko.toml holds the key languages.ko, and markup.toml the key markup.
      const pairs = language
        ? [{ key: language, line: 1, tree: { pairs: fields.all } }]
        : fields.all;
      return new FrontMatterMap([{ key, line: 1, tree: { pairs } }]);
    });
  return parts.reduce((outer, part) => part.deepMerge(outer), new FrontMatterMap());
}

const DEPENDS_ON_ENVIRONMENT =
  /IsServer|IsProduction|IsDevelopment|\.Environment|BuildDrafts|getenv/i;
const PRINTS_NOTHING =
  /<!--[\s\S]*?-->|\{\{-? *(?:\/\*[\s\S]*?\*\/|(?:if|with|end|\$\w+ *:?=)[^}]*) *-?\}\}|\s+/g;

/** The blog's custom shortcodes that output nothing, or whose output depends on the environment. */
export function hidingShortcodes(folder: EngineFolder): string[] {
  return folder
    .files("layouts/shortcodes", "layouts/_shortcodes")
    .filter((file) => {
      const template = folder.text(file);
      const hides = DEPENDS_ON_ENVIRONMENT.test(template) || !template.replace(PRINTS_NOTHING, "");
      return hides && template.includes(".Inner");
    })
    .map(({ name }) => stemOf(name).toLowerCase());
}
