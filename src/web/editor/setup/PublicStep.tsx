import type { SetupState } from "../../../model/editor/setup";
import { Check } from "../controls/Checklists";
import { useForm } from "../form/context";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { ProblemList, WithCode } from "../form/ProblemList";
import { resumeSource, useSite } from "../state/site";
import { hrefOf } from "../state/view";
import { t } from "../words/words";
import { choose } from "./setupState";

const List = ({ title, items }: { title: string; items: (string | false | undefined)[] }) =>
  items.some(Boolean) && (
    <section className="frame bulleted">
      <h2>{title}</h2>
      <ul>{items.map((item) => item && <li key={item}>{item}</li>)}</ul>
    </section>
  );

function Lists({ source, offers, picked, publishesSource }: SetupState) {
  const { form } = useForm();
  const pages = offers?.filter((offer) => picked.includes(offer.source)) ?? [];
  const file = source?.name ?? "";
  return (
    <>
      <section className="frame">
        <h2>{t("publicContacts")}</h2>
        <Fields path={["basics"]} keys={["email", "phone"]} />
        {form.text(["basics", "phone"]) && <p>{t("phoneIsPublic")}</p>}
      </section>
      <List
        title={t("publicAlso")}
        items={[
          t("publicResume"),
          form.text(["basics", "image"]) && t("publicPhoto"),
          pages[0] && t("publicPages", { names: pages.map(({ name }) => name).join(", ") }),
          publishesSource && file,
        ]}
      />
      <List
        title={t("publicNot")}
        items={source && !publishesSource ? [t("sourceStays", { file }), ...source.leftOut] : []}
      />
      {source?.isPdf && (
        <Check isChecked={publishesSource} onToggle={(isOn) => choose({ publishesSource: isOn })}>
          {t("publishSource", { file })}
        </Check>
      )}
      {publishesSource && source?.hasPrivate && (
        <p className="fit" data-severity="warning" role="alert">
          {t("sourceHasPrivate")}{" "}
          <span lang="en">{source.leftOut.find((line) => line.startsWith("Private"))}</span>
        </p>
      )}
    </>
  );
}

export function PublicStep(state: SetupState) {
  const site = useSite();
  const errors = site.problems.filter(({ severity }) => severity === "error");
  return (
    <FormView source={resumeSource(site)} showsOwnProblems>
      <p className="lead">{t("publicAbout")}</p>
      {errors[0] && (
        <div>
          <p className="fit" data-severity="error">
            {t("fixFirst")} <a href={hrefOf({ section: "check" })}>{t("stepCheck")}</a>
          </p>
          <ProblemList problems={errors} />
        </div>
      )}
      <Lists {...state} />
      <p className="lead">
        <WithCode text={t("finishAbout", { folder: site.root })} />
      </p>
    </FormView>
  );
}
