// Resolves the pictures, videos, recordings and diagrams of one document.
import type { ListedFile, PictureFile } from "../../model/build/files";
import type { Diagram, Embed, EmbedKind } from "../../model/embeds/embed";
import type { Picture } from "../../model/site/picture";
import { type DocumentNode, textContentOf } from "../../model/text/document";
import { addPlayerFile, findPlayer, isPlayable } from "../embeds/embeds";
import { isPicture } from "../folder/fileNames";
import { addPictureFile, findPicture, type NamedAt } from "../media/pictures";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { codeBlockOf } from "./html/htmlTree";
import type { Reference } from "./html/sanitize";
import type { DocumentSource } from "./sources";

type Finder<Name, Media> = (
  name: Name,
  alt: string,
  namedAt: NamedAt,
  reading: ReadingContext,
) => Media | undefined;

export const HAS_SCHEME = /^([a-z][a-z\d+.-]*:|\/\/|www\.)/i;
const MERMAID_COMMENT = /(?:^|\s)%%(?!\{|$).*/gm;

/** `fileAt` finds a URL's file by the rules of the document's engine. */
export function createMediaResolver(
  source: DocumentSource,
  fileAt: (url: string, isWiki: boolean) => ListedFile | undefined,
  whyFileWithheld: FileRule,
  reading: ReadingContext,
) {
  const at = (line: number) => ({ file: source.file.name, line });
  const kinds = new Set<EmbedKind>();

  /** A draft may use withheld files, since it appears only in the preview. */
  function isWithheld(file: ListedFile, line: number): boolean {
    const reason = !source.hiddenBy && whyFileWithheld(file.name);
    const message = `"${file.name}" is not published (${reason}), so it is left out.`;
    if (reason) reading.report({ severity: "warning", ...at(line), message });
    return Boolean(reason);
  }

  /** `add` takes a file that `fileAt` finds. `find` takes any other URL. */
  function finderOf<Media>(add: Finder<ListedFile, Media>, find: Finder<string, Media>) {
    return (written: string, alt: string, line: number, isWiki = false) => {
      const src = written.replace(/^!?\[\[(.*?) *(\|.*)?\]\]$/, "$1");
      const prefix = source.fields.text("mediaSubpath", "imgPath");
      const url = prefix && !HAS_SCHEME.test(src) ? `${prefix.replace(/\/$/, "")}/${src}` : src;
      const file = fileAt(url, isWiki || src !== written);
      if (!file) return find(url, alt, at(line), reading);
      return isWithheld(file, line) ? undefined : add(file, alt, at(line), reading);
    };
  }
  const picture = finderOf(addPictureFile, findPicture);
  const player = finderOf(addPlayerFile, findPlayer);

  function embedNode(embed: Embed, children: DocumentNode[]): DocumentNode[] {
    kinds.add(embed.kind);
    return [{ tag: "embed", embed, children }];
  }

  function playerNode({ url, line, isWiki }: Reference, title: string, poster?: Picture) {
    const found = player(url, title, line, isWiki);
    if (found?.kind === "video") found.poster = poster;
    return found ? embedNode(found, [title]) : [];
  }

  return {
    picture,
    player,
    playerNode,
    embedKinds: () => (kinds.size > 0 ? [...kinds] : undefined),
    /** `![text](URL)` is a picture, or else a video or a recording. */
    imageNode(
      node: Extract<DocumentNode, { tag: "picture" }>,
      reference: Reference,
    ): DocumentNode[] {
      const { url, line, isWiki, poster } = reference;
      if (isPlayable(url))
        return playerNode(
          reference,
          node.picture.alt,
          poster ? picture(poster, "", line) : undefined,
        );
      const found = picture(url, node.picture.alt, line, isWiki);
      return found ? [{ ...node, picture: found }] : [];
    },
    diagramNode(listing: DocumentNode, { line }: Reference): DocumentNode[] {
      // The source is published too, although its owner sees only the drawing.
      const text = textContentOf([listing]).replace(MERMAID_COMMENT, "");
      const diagram: Diagram = { kind: "diagram", title: "", src: "", source: text };
      reading.embeds.diagrams.push({ diagram, namedAt: at(line) });
      return embedNode(diagram, [codeBlockOf(text, "mermaid")]);
    },
    /** Queues a picture or a video that `link` leads to. False if it is left out. */
    addLinked(file: ListedFile, line: number, link: PictureFile["link"]): boolean {
      const add = isPicture(file.name) ? addPictureFile : addPlayerFile;
      return !isWithheld(file, line) && Boolean(add(file, "", at(line), reading, link));
    },
  };
}
