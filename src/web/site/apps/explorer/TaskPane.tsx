import { childrenOf, type FileNode, type LocatedNode } from "../../../../model/desktop/fileTree";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { AppIcon } from "../../ui/appKit/AppIcon";
import { iconOfFile } from "../../ui/appKit/fileIcons";
import { OwnerText } from "../../ui/text/OwnerText";
import styles from "./Explorer.module.css";
import { useFacts } from "./useFacts";

export function placesOf(root: FileNode): LocatedNode[] {
  const top = { path: "/", node: root };
  return [top, ...childrenOf(top).filter(({ node }) => node.children)];
}

interface TaskPaneProps {
  root: FileNode;
  folder: string;
  /** The selected file, or else the folder. */
  subject?: LocatedNode;
  open(item: LocatedNode): void;
}

export function TaskPane({ root, folder, subject, open }: TaskPaneProps) {
  const words = useWords("explorerApp", "files", "windows");
  const factsOf = useFacts();
  const { name, ...facts } = subject ? factsOf(subject.node) : { name: undefined };
  return (
    <div className={styles.pane}>
      <section>
        <h2>{words.places}</h2>
        {placesOf(root).map((place) => (
          <button
            key={place.path}
            type="button"
            aria-current={place.path === folder || undefined}
            onClick={() => open(place)}
          >
            <AppIcon name={iconOfFile(place.path, "folder")} size={16} />
            <bdi lang={place.node.lang}>{place.node.title}</bdi>
          </button>
        ))}
      </section>
      {subject && (
        <section>
          <h2>{words.detailsView}</h2>
          <OwnerText as="strong" text={name} lang={subject.node.lang} />
          <p dir="auto">{Object.values(facts).filter(Boolean).join(" · ")}</p>
          {subject.path !== folder && (
            <button type="button" onClick={() => open(subject)}>
              <AppIcon name="forward" size={16} />
              {words.openItem}
            </button>
          )}
          {subject.node.page && (
            <Link href={subject.node.page}>
              <AppIcon name="book" size={16} />
              {words.showInPortfolio}
            </Link>
          )}
        </section>
      )}
    </div>
  );
}
