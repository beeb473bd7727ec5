import { type ClipboardEvent, type ComponentType, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { hasEntries, isHighlight } from "../../../content/edit/form/fields";
import type { Form } from "../../../content/edit/form/form";
import { isHidden } from "../../../content/edit/form/hiding";
import { moved } from "../../../content/edit/text/entries";
import type { Path } from "../../../content/schema/source";
import { isFilled } from "../../../content/syntax/tree";
import plus from "../icons/plus.svg";
import tag from "../icons/tag.svg";
import { say } from "../state/notices";
import { requestFocus } from "../state/view";
import { t } from "../words/words";
import { startsWith, useForm, useIsWanted } from "./context";
import { type FieldProps, FieldRow } from "./FieldRow";
import { ItemTools } from "./ItemTools";
import { ProblemList } from "./ProblemList";
import { ToolButton } from "./Tool";

/** A list holds any field, so it is handed the components that import it. */
interface ListProps extends FieldProps {
  Field: ComponentType<FieldProps>;
  Fields: ComponentType<{ path: Path; keys?: string[]; isUnfolded?: boolean }>;
}

/** An entry's first two texts, such as its employer and its role. */
function titlesOf(form: Form, path: Path): string[] {
  const fields = Object.entries(form.at(path).field.fields ?? {});
  const texts = fields.filter(([, field]) => field.kind === "text" && !field.isRare);
  return texts.flatMap(([key]) => form.text([...path, key]) || []).slice(0, 2);
}

export function ListField({ path, Field, Fields }: ListProps) {
  const { form, change, problems, linkOf, asideOf } = useForm();
  const isWanted = useIsWanted();
  const { field } = form.at(path);
  const indexes = form.indexes(path);
  const count = indexes.length;
  const isEntries = hasEntries(field);
  const isBullets = field.item !== undefined && isHighlight(field.item);
  const [open, setOpen] = useState(isEntries && count === 1 ? [0] : []);
  const list = useRef<HTMLOListElement>(null);
  const wanted = indexes.find((index) =>
    isWanted(isEntries ? [...path, index] : [...path, index, "for"]),
  );
  if (wanted !== undefined && !open.includes(wanted)) setOpen([...open, wanted]);

  const toggle = (index: number) =>
    setOpen(open.includes(index) ? open.filter((one) => one !== index) : [...open, index]);

  /** Rows are keyed by index, so what is open and what has focus must follow the item. */
  function rearrange(
    order: number[],
    apply: (form: Form) => void,
    at: number,
    control: string,
  ): void {
    flushSync(() => {
      change(path, apply);
      setOpen(order.flatMap((old, index) => (open.includes(old) ? index : [])));
    });
    const row = list.current?.children[Math.min(at, order.length - 1)];
    const next = row?.querySelector(control) ?? list.current?.nextElementSibling;
    if (next instanceof HTMLElement) next.focus();
  }

  function add(at = count): void {
    change(path, (one) => one.move(path, one.add(path), at));
    setOpen(open.map((index) => index + Number(index >= at)));
    requestFocus({ path: [...path, at, ...(isBullets ? ["text"] : [])] });
  }

  /** Several lines that are pasted into an item become an item each, without their bullet marks. */
  function pasteLines(event: ClipboardEvent, index: number): void {
    const lines = event.clipboardData
      .getData("text/plain")
      .split(/[\r\n]+/)
      .flatMap((line) => line.replace(/^\s*([-*]\s|[•·▪◦])/, "").trim() || []);
    const language = (event.target as Element).closest<HTMLElement>("[data-language]")?.dataset
      .language;
    if (lines.length < 2 || language !== form.first) return;
    event.preventDefault();
    change(path, (one) => {
      const textPath = (at: number) => [...path, at, ...(isBullets ? ["text"] : [])];
      const start = one.text(textPath(index)) ? index + 1 : index;
      for (const [offset, line] of lines.entries()) {
        if (start + offset > index) one.move(path, one.add(path), start + offset);
        one.write(textPath(start + offset), line);
      }
    });
  }

  function row(index: number, label: string) {
    const item = [...path, index];
    const [title = t("untitled"), detail] = isEntries
      ? titlesOf(form, item)
      : [`${label} ${index + 1}`];
    const isOpen = open.includes(index);
    const tools = (
      <ItemTools
        name={title}
        index={index}
        count={count}
        onMove={(to) => {
          const control = to < index ? ".moveUp" : ".moveDown";
          rearrange(moved(indexes, index, to), (one) => one.move(path, index, to), to, control);
          say(t("moved", { name: title, n: to + 1, count }));
        }}
        onRemove={() => {
          rearrange(
            indexes.toSpliced(index, 1),
            (one) => one.remove(path, index),
            index,
            "button, textarea, input",
          );
          say(t("removedItem", { name: title }));
        }}
      />
    );
    if (!isEntries) {
      const hasTags = isBullets && isFilled(form.at([...item, "for"]).tree);
      return (
        <li key={index} className="row" onPaste={(event) => pasteLines(event, index)}>
          <Field
            path={isBullets ? [...item, "text"] : item}
            name={title}
            onEnter={() => add(index + 1)}
          />
          {isBullets && (
            <ToolButton
              label={t("tagsOf", { name: title })}
              icon={tag}
              className={hasTags ? "bare" : "bare faint"}
              isExpanded={isOpen}
              onPress={() => toggle(index)}
            />
          )}
          {tools}
          {isBullets && isOpen && <Fields path={item} keys={["for"]} isUnfolded />}
        </li>
      );
    }
    const inside = problems.filter((one) => startsWith(one.path, item));
    const faults = inside.filter(({ problem }) => problem.severity !== "note").length;
    const own = inside.flatMap((one) => (one.path.length === item.length ? one.problem : []));
    return (
      <li key={index} className="entry" data-field={JSON.stringify(item)}>
        <div className="entryHead">
          <button
            type="button"
            className="entryTitle"
            aria-expanded={isOpen}
            onClick={() => toggle(index)}
          >
            <b>{title}</b> <span>{detail}</span>
            {asideOf && <small>{asideOf(item)}</small>}
            {field.item?.fields?.hiddenBy && isHidden(form, item) && <mark>{t("hidden")}</mark>}
            {faults > 0 && <mark data-severity="warning">{t("problemCount", { n: faults })}</mark>}
          </button>
          {tools}
        </div>
        {isOpen && (
          <div className="entryBody">
            <ProblemList problems={own} />
            {linkOf?.(item)}
            <Fields path={item} />
          </div>
        )}
      </li>
    );
  }

  return (
    <FieldRow path={path} layout="frame" hasFields>
      {(_, label) => (
        <>
          <ol ref={list} className="items">
            {indexes.map((index) => row(index, label))}
          </ol>
          <ToolButton
            label={t("addTo", { name: label })}
            caption={t("add")}
            icon={plus}
            className="push"
            isOnce
            onPress={() => add()}
          />
        </>
      )}
    </FieldRow>
  );
}
