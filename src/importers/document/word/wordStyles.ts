// Resolves a Word file's formatting through its named styles.
import type { Span } from "../lines";
import { childAt, childrenOf, type XmlElement } from "./wordParts";

const TWIPS = 20;
const MAX_INHERITANCE = 10;

const settingOf = (element: XmlElement | undefined) => element?.attribs["w:val"];
const byId = (elements: XmlElement[], key: string) =>
  new Map(elements.map((element) => [element.attribs[key], element]));

/** The first of these property lists that has the attribute decides. */
function attributeIn(lists: XmlElement[], name: string, ...keys: string[]) {
  const values = lists.flatMap((list) => keys.map((key) => childAt(list, name)?.attribs[key]));
  return values.find((value) => value !== undefined);
}

export class WordStyles {
  private readonly styles;
  private readonly lists;
  private readonly abstractLists;

  constructor(
    private readonly root: XmlElement | undefined,
    numbering: XmlElement | undefined,
  ) {
    this.styles = byId(childrenOf(root, "w:style"), "w:styleId");
    this.lists = byId(childrenOf(numbering, "w:num"), "w:numId");
    this.abstractLists = byId(childrenOf(numbering, "w:abstractNum"), "w:abstractNumId");
  }

  /** The properties that apply to a paragraph or a run in it, from the most specific. */
  private properties(kind: "w:pPr" | "w:rPr", paragraph: XmlElement, run?: XmlElement) {
    const ids = [
      settingOf(childAt(run, "w:rPr", "w:rStyle")),
      settingOf(childAt(paragraph, "w:pPr", "w:pStyle")) ?? "Normal",
    ];
    const named = ids.flatMap((id) => {
      const chain: XmlElement[] = [];
      for (let style = id && this.styles.get(id); style && chain.length < MAX_INHERITANCE; ) {
        chain.push(style);
        style = this.styles.get(settingOf(childAt(style, "w:basedOn")) ?? "");
      }
      return chain;
    });
    const defaults = childAt(this.root, "w:docDefaults", `${kind}Default`);
    return [run ?? paragraph, ...named, defaults].flatMap((one) => childAt(one, kind) ?? []);
  }

  ofRun(paragraph: XmlElement, run: XmlElement): Omit<Span, "text"> & { isHidden: boolean } {
    const lists = this.properties("w:rPr", paragraph, run);
    function isOn(name: string): boolean {
      const flag = lists.map((list) => childAt(list, name)).find(Boolean);
      return flag !== undefined && !/^(0|false|off)$/.test(settingOf(flag) ?? "");
    }
    return {
      // Fonts vary by accident, from pasted text. Capitals are chosen.
      font: isOn("w:caps") || isOn("w:smallCaps") ? "capitals" : "",
      size: Number(attributeIn(lists, "w:sz", "w:val")) / 2 || 10,
      isBold: isOn("w:b"),
      isItalic: isOn("w:i"),
      isHidden: isOn("w:vanish"),
    };
  }

  ofParagraph(paragraph: XmlElement) {
    const own = this.properties("w:pPr", paragraph);
    const numbering = own.flatMap((list) => childAt(list, "w:numPr") ?? []);
    const list = this.lists.get(attributeIn(numbering, "w:numId", "w:val") ?? "");
    const levels = this.abstractLists.get(settingOf(childAt(list, "w:abstractNumId")) ?? "");
    const level = childrenOf(levels, "w:lvl")[
      Number(attributeIn(numbering, "w:ilvl", "w:val") ?? 0)
    ];
    const lists = own.toSpliced(
      childAt(paragraph, "w:pPr") ? 1 : 0,
      0,
      ...childrenOf(level, "w:pPr"),
    );
    const points = (name: string, ...keys: string[]) =>
      Number(attributeIn(lists, name, ...keys) ?? 0) / TWIPS || 0;
    return {
      isListed: level !== undefined && settingOf(childAt(level, "w:numFmt")) !== "none",
      left: points("w:ind", "w:left", "w:start") - points("w:ind", "w:hanging"),
      before: points("w:spacing", "w:before"),
      after: points("w:spacing", "w:after"),
    };
  }
}
