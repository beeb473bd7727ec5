import { CopyText } from "../controls/CopyText";
import { Fields } from "../form/Fields";
import { WithCode } from "../form/ProblemList";
import { useSite } from "../state/site";
import { hrefOf } from "../state/view";
import { t } from "../words/words";
import { SettingsView } from "./FormSection";

const WAYS = [
  { name: "onPages", keys: ["pagesRepository"], commands: ["npx --no -- hompy deploy-pages"] },
  {
    name: "onCloudflare",
    keys: ["cloudflare"],
    commands: [
      "npx --no -- hompy build --target cloudflare",
      "npx wrangler@4 deploy --config out/wrangler.json",
    ],
  },
  { name: "onAnyHost", keys: [], commands: ["npx --no -- hompy build"] },
] as const;

export function Publish() {
  const { isBuilt, problems, folder } = useSite();
  const placeholders = problems.filter(({ message }) =>
    message.includes("is a placeholder"),
  ).length;
  const withheld = problems.filter(({ isWithheld }) => isWithheld).length;
  return (
    <SettingsView>
      <p className="fit" data-severity={isBuilt ? (placeholders ? "warning" : undefined) : "error"}>
        <a href={hrefOf({ section: "problems" })}>
          {t(isBuilt ? "canBuild" : "cannotBuild")}{" "}
          {placeholders > 0 && t("placeholders", { n: placeholders })}{" "}
          {withheld > 0 && t("withheldCount", { n: withheld })}
        </a>
      </p>
      <p className="lead">{t("publishAbout", { folder })}</p>
      <Fields path={[]} keys={["url"]} />
      {WAYS.map(({ name, keys, commands }) => (
        <section key={name} className="frame">
          <h2>{t(name)}</h2>
          <p>
            <WithCode text={t(`${name}About`)} />
          </p>
          <Fields path={[]} keys={[...keys]} />
          {commands.map((command) => (
            <CopyText key={command} text={command} />
          ))}
        </section>
      ))}
    </SettingsView>
  );
}
