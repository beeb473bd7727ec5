import { useId } from "react";
import { filesIn } from "../../../content/edit/form/forms";
import type { SetupState } from "../../../model/editor/setup";
import { storedValue } from "../../site/runtime/storage";
import { Check } from "../controls/Checklists";
import { useFiles } from "../state/files";
import { formOf, resumeSource, useSite } from "../state/site";
import { t } from "../words/words";
import { ask, choose } from "./setupState";

/** A name that was typed but not yet asked for. */
const typed = storedValue("sessionStorage", "hompy-github-name");

function nameInResume(): string | undefined {
  const form = formOf(resumeSource());
  const names = form.indexes(["basics", "profiles"]).map((index) => {
    const [network, username, url] = ["network", "username", "url"].map(
      (key) => form.text(["basics", "profiles", index, key]) ?? "",
    );
    return (
      /github\.com\/([\w-]+)/i.exec(url ?? "")?.[1] ??
      (/^github$/i.test(network ?? "") ? username : "")
    );
  });
  return names.find(Boolean);
}

export function RepositoriesStep({ user, offers, picked }: SetupState) {
  const id = useId();
  if (!useFiles(filesIn(resumeSource(useSite())))) return null;
  const toggle = (source: string, isOn: boolean) =>
    choose({ picked: isOn ? [...picked, source] : picked.filter((one) => one !== source) });
  return (
    <div className="form">
      <p className="lead">{t("repositoriesAbout")}</p>
      <form
        className="nameForm"
        onSubmit={(event) => {
          event.preventDefault();
          const name = String(new FormData(event.currentTarget).get("user")).trim();
          void ask(t("asking"), "repositories", { user: name });
        }}
      >
        <label htmlFor={id}>{t("gitHubName")}</label>
        <input
          id={id}
          name="user"
          required
          autoComplete="off"
          spellCheck={false}
          defaultValue={String(typed.read() ?? user ?? nameInResume() ?? "")}
          onChange={({ target }) => typed.write(target.value)}
        />
        <button type="submit" className="push">
          {t("findRepositories")}
        </button>
      </form>
      {offers?.length === 0 && <p className="lead">{t("noRepositories", { name: user ?? "" })}</p>}
      {offers?.[0] && (
        <fieldset className="frame offers">
          <legend>{t("pickedOf", { n: picked.length, count: offers.length })}</legend>
          {offers.map(({ source, name, description, language, stars }) => (
            <Check
              key={source}
              isChecked={picked.includes(source)}
              onToggle={(isOn) => toggle(source, isOn)}
            >
              <b>{name}</b> {language && <mark>{language}</mark>}{" "}
              <small>{stars > 0 && t("stars", { n: stars })}</small> <span>{description}</span>
            </Check>
          ))}
        </fieldset>
      )}
    </div>
  );
}
