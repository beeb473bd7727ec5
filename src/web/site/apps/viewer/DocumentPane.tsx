import { type MouseEvent, useCallback, useId } from "react";
import { type FileNode, type FileText, TREE_FILES } from "../../../../model/desktop/fileTree";
import type { Page } from "../../../../model/pages/page";
import { DATA_FILES } from "../../../../model/pages/pageData";
import type { DocumentNode } from "../../../../model/text/document";
import { useWords } from "../../runtime/context";
import type { Desk } from "../../ui/appKit/contract";
import { useData } from "../../ui/appKit/useData";
import article from "../../ui/document/article.module.css";
import { DocumentView } from "../../ui/document/DocumentView";
import { OwnerText } from "../../ui/text/OwnerText";
import styles from "./FileViewer.module.css";

/** Prefixes element IDs, because the same post may be open in the Portfolio or another window. */
function withPrefixedIds(node: DocumentNode, prefix: string): DocumentNode {
  if (typeof node === "string") return node;
  const children = node.children.map((child) => withPrefixedIds(child, prefix));
  const prefixed = (href: string) => href.replace(/^#/, `#${prefix}`);
  if (node.tag === "backlink") return { ...node, href: prefixed(node.href), children };
  if (!("attributes" in node) || !node.attributes) return { ...node, children };
  const { id, href } = node.attributes;
  const attributes = {
    ...node.attributes,
    ...(id && { id: prefix + id }),
    ...(href && { href: prefixed(href) }),
  };
  return { ...node, attributes, children } as DocumentNode;
}

/** The URL's fragment names the file, so an anchor link must scroll without changing it. */
function followAnchor(event: MouseEvent<HTMLElement>): void {
  const href = (event.target as Element).closest("a")?.getAttribute("href");
  if (!href?.startsWith("#")) return;
  event.preventDefault();
  const target = [...event.currentTarget.querySelectorAll<HTMLElement>("[id]")].find(({ id }) =>
    [`#${id}`, `#${encodeURIComponent(id)}`].includes(href),
  );
  if (!target) return;
  if (!target.matches("a")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "start" });
}

export function DocumentPane({ desk: { read }, node }: { desk: Desk; node: FileNode }) {
  const { loading } = useWords("common");
  const prefix = useId();
  const load = useCallback(async () => {
    const { body = [], hasDocument } = await read<FileText>(TREE_FILES.text(node.id ?? 0));
    const page =
      hasDocument && (await read<Page<"post" | "writeUp">>(DATA_FILES.page(node.page ?? "")));
    return [...body, ...(page?.content.document?.nodes ?? [])].map((one) =>
      withPrefixedIds(one, prefix),
    );
  }, [read, node, prefix]);
  const { data: nodes, failure } = useData(load);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the clicks bubble from its links.
    <section
      className={styles.paper}
      aria-label={node.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users scroll.
      tabIndex={0}
      data-focus-fallback
      onClick={followAnchor}
    >
      <article className={article.article}>
        <OwnerText as="h1" className={article.title} text={node.title} lang={node.lang} />
        {nodes ? <DocumentView nodes={nodes} /> : failure || loading}
      </article>
    </section>
  );
}
