import { tabPath } from "../../../../model/pages/routes";
import { usePage, useWords } from "../../runtime/context";
import { Feature } from "../../runtime/loading/Feature";
import { ArticlePicture } from "../../ui/document/ArticlePicture";
import article from "../../ui/document/article.module.css";
import { DocumentView } from "../../ui/document/DocumentView";
import { DraftMark } from "../../ui/lists/DraftMark";
import { FolderList, Sidebar, TableOfContents } from "../../ui/lists/Sidebar";
import { OwnerText } from "../../ui/text/OwnerText";
import { Prose } from "../../ui/text/Prose";
import { ProjectLinks, ProjectTags } from "./ProjectLinks";
import styles from "./WriteUpPage.module.css";

export function WriteUpPage() {
  const words = useWords("gallery", "lists", "navigation");
  const { path, content } = usePage("writeUp");
  const { project, document, video, pictures, projects, hasCoverInText } = content;
  const { title, lang, byline, bylineLang, text, cover, hasTile, isDraft } = project;
  const links = [
    { path: tabPath("project"), name: words.allProjects },
    ...projects.map((one) => ({ path: one.path, name: one.title, lang: one.lang })),
  ];
  // A video has the cover as its poster.
  const showsCover = cover && !hasTile && !hasCoverInText && video?.kind !== "video";
  return (
    <article className={article.article}>
      <div className={styles.head}>
        <div>
          {isDraft && <DraftMark />}
          <OwnerText as="h1" className={article.title} text={title} lang={lang} />
          <OwnerText as="p" className={styles.byline} text={byline} lang={bylineLang} />
          <ProjectTags {...project} />
        </div>
        <ProjectLinks {...project} />
      </div>
      <div className={styles.lead}>
        <Prose blocks={text} />
      </div>
      {showsCover && <ArticlePicture picture={cover} isCover />}
      {video && <Feature name={video.kind} embed={video} />}
      <Sidebar>
        {document && document.contents.length > 0 && <TableOfContents {...document} />}
        <FolderList title={words.projects} links={links} current={path} isHiddenOnPhone />
      </Sidebar>
      {document && <DocumentView nodes={document.nodes} isAtTop={!showsCover && !video} />}
      {pictures.map((picture, index) => (
        <figure key={index} className={styles.figure}>
          <ArticlePicture picture={picture} />
          <OwnerText as="figcaption" text={picture.alt} lang={picture.lang} />
        </figure>
      ))}
    </article>
  );
}
