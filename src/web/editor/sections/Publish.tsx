import { shellQuote } from "../../../model/text/escape";
import { CopyText } from "../controls/CopyText";
import { Fields, type FieldsProps } from "../form/Fields";
import { isPlaceholder, WithCode } from "../form/ProblemList";
import { useSite } from "../state/site";
import { hrefOf } from "../state/view";
import { t, type WordKey } from "../words/words";
import { SettingsView } from "./FormSection";

const WAYS = [
  {
    name: "onPages",
    fields: { path: [], keys: ["pagesRepository"] },
    commands: ["npx --no -- hompy deploy-pages"],
  },
  {
    name: "onCloudflare",
    fields: { path: ["cloudflare"] },
    commands: [
      "npx --no -- hompy build --target cloudflare",
      "npx wrangler@4 deploy --config out/wrangler.json",
    ],
  },
  { name: "onAnyHost", fields: { path: [], keys: [] }, commands: ["npx --no -- hompy build"] },
] satisfies { name: WordKey; fields: FieldsProps; commands: string[] }[];

export function Publish() {
  const { isBuilt, problems, folder, root, names } = useSite();
  const placeholders = isBuilt
    ? problems.filter(({ message }) => isPlaceholder(message)).length
    : 0;
  const withheld = isBuilt ? problems.filter(({ isWithheld }) => isWithheld).length : 0;
  return (
    <SettingsView>
      <p className="fit" data-severity={isBuilt ? (placeholders ? "warning" : undefined) : "error"}>
        {t(isBuilt ? "canBuild" : "cannotBuild")}{" "}
        {placeholders > 0 && t("placeholders", { n: placeholders })}{" "}
        {withheld > 0 && t("withheldCount", { n: withheld })}{" "}
        <a href={hrefOf({ section: "problems" })}>{t("problems")}</a>
      </p>
      <p className="lead">{t("publishAbout", { folder })}</p>
      <CopyText text={`cd ${shellQuote(root)}`} />
      {names.includes("package.json") && !names.includes("node_modules") && (
        <CopyText text="npm install" />
      )}
      <Fields path={[]} keys={["url"]} />
      {WAYS.map(({ name, fields, commands }) => (
        <section key={name} className="frame">
          <h2>{t(name)}</h2>
          <p>
            <WithCode text={t(`${name}About`)} />
          </p>
          <Fields {...fields} />
          {commands.map((command) => (
            <CopyText key={command} text={command} />
          ))}
        </section>
      ))}
    </SettingsView>
  );
}
