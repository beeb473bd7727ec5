import { useEffect } from "react";
import { type FileNode, nodeAt, resolvePath } from "../../../../model/desktop/fileTree";
import { fill } from "../../../../model/i18n/fill";
import { PATHS } from "../../../../model/pages/routes";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { AppBody } from "../../ui/appKit/AppBody";
import { AppIcon } from "../../ui/appKit/AppIcon";
import chrome from "../../ui/appKit/chrome.module.css";
import type { AppProps } from "../../ui/appKit/contract";
import { useTree } from "../../ui/appKit/useTree";
import { classes } from "../../ui/classes";
import { DocumentPane } from "./DocumentPane";
import styles from "./FileViewer.module.css";
import { PdfPane, PdfTools } from "./PdfPane";
import { PicturePane } from "./PicturePane";

const isViewable = (node: FileNode) => node.kind !== "folder" && node.kind !== "song";

export default function ViewerApp({ desk, frame, file = "" }: AppProps) {
  const words = useWords("files", "viewerApp", "common");
  const path = resolvePath("/", file);
  const { data: root, failure } = useTree(desk);
  const found = root && nodeAt(root, path);
  const node = found && isViewable(found) ? found : undefined;
  useEffect(() => {
    if (node) frame.setTitle(node.title, node.icon);
    frame.offerFocus();
  }, [frame, node]);

  const missing = file ? fill(words.noSuchFile, { path: file }) : words.noFile;
  const portfolioLink = (
    <Link href={node?.page ?? PATHS.portfolio} className={classes(chrome.tool, chrome.end)}>
      <AppIcon name="book" size={24} />
      {words.showInPortfolio}
    </Link>
  );
  if (root && node?.kind === "picture") {
    return (
      <PicturePane
        root={root}
        path={path}
        node={node}
        onStep={frame.showFile}
        link={portfolioLink}
      />
    );
  }
  return (
    <AppBody>
      <div className={chrome.bar}>
        {node?.kind === "pdf" ? <PdfTools /> : <bdi className={styles.path}>{path}</bdi>}
        {portfolioLink}
      </div>
      {node?.kind === "pdf" && <PdfPane desk={desk} node={node} />}
      {node?.kind === "document" && <DocumentPane key={path} desk={desk} node={node} />}
      {!node && <div className={styles.message}>{failure || (root ? missing : words.loading)}</div>}
    </AppBody>
  );
}
