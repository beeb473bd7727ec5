import type { Form } from "../../../content/edit/form/form";
import { FORM_FIELDS } from "../../../content/edit/form/forms";
import type { Tick } from "../../../model/editor/protocol";
import { groupBy } from "../../../model/pages/paging";
import { Check } from "../controls/Checklists";
import { useForm, wordingOf } from "../form/context";

const refersTo = ({ name, aliases }: Tick, written: string | undefined) =>
  written === name || aliases.includes(written ?? "");

/** Read from the file, so that a tick shows at once. */
function isTicked(form: Form, tick: Tick): boolean {
  const isIn = (key: string) => form.items([key]).some((one) => refersTo(tick, one));
  return !isIn("omit") && (tick.byDefault || isIn("include"));
}

/** Only what differs from the focus is written down. */
function setTicked(form: Form, tick: Tick, isOn: boolean): void {
  for (const key of ["omit", "include"]) {
    const at = form.items([key]).flatMap((one, index) => (refersTo(tick, one) ? index : []));
    for (const index of at.reverse()) form.remove([key], index);
  }
  const list = [isOn ? "include" : "omit"];
  // Added blank first, so that the list has a line for each name.
  if (isOn !== tick.byDefault) form.write([...list, form.add(list)], tick.name);
}

/** The resume's entries and bullets, each with a box that puts it into this application. */
export function Ticks({ ticks }: { ticks: Tick[] }) {
  const { form, change } = useForm();
  return [...groupBy(ticks, ({ section }) => [section])].map(([section, own]) => {
    const field = FORM_FIELDS.resume.fields?.[section];
    return (
      <fieldset key={section} className="frame ticks">
        <legend>{field ? wordingOf(field, section).label : section}</legend>
        {own.map((tick, index) => {
          const entry = tick.isBullet
            ? own.slice(0, index).findLast((one) => !one.isBullet)
            : undefined;
          const isLeftOut = entry !== undefined && !isTicked(form, entry);
          return (
            <div key={`${index} ${tick.name}`} className={entry ? "bullet" : undefined}>
              <Check
                isChecked={!isLeftOut && isTicked(form, tick)}
                isDisabled={isLeftOut}
                onToggle={(isOn) => change([], (one) => setTicked(one, tick, isOn))}
              >
                {tick.label.replace(/\*\*|`/g, "")}
              </Check>
            </div>
          );
        })}
      </fieldset>
    );
  });
}
