import type { PageLink } from "../../../../model/diary/diary";
import { usePage, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { ArticlePicture } from "../../ui/document/ArticlePicture";
import article from "../../ui/document/article.module.css";
import { DocumentView } from "../../ui/document/DocumentView";
import { FolderList, Sidebar, TableOfContents } from "../../ui/lists/Sidebar";
import { OwnerText } from "../../ui/text/OwnerText";
import tiles from "../../ui/tiles.module.css";
import { DateLine, PostTags } from "./PostHead";
import styles from "./PostPage.module.css";

function Neighbour({ post, rel, label }: { post?: PageLink; rel: string; label: string }) {
  if (!post) return null;
  return (
    <Link href={post.path} rel={rel} className={tiles.tile}>
      <span>{label}</span> <bdi lang={post.lang}>{post.title}</bdi>
    </Link>
  );
}

export function PostPage() {
  const words = useWords("lists");
  const { path, content } = usePage("post");
  const { title, cover, hasCoverInText, document, newer, older, lists, listTitle, ...post } =
    content;
  return (
    <article className={article.article}>
      {(!listTitle || post.isDraft) && <DateLine {...post} />}
      <OwnerText as="h1" className={article.title} text={title} lang={post.lang} />
      <PostTags {...post} />
      {cover && !hasCoverInText && <ArticlePicture picture={cover} isCover />}
      <Sidebar>
        {document.contents[0] && <TableOfContents {...document} />}
        {(listTitle || !document.contents[0]) && (
          <FolderList
            title={listTitle ?? words.tags}
            links={lists}
            current={path}
            isHiddenOnPhone
          />
        )}
      </Sidebar>
      <DocumentView nodes={document.nodes} isAtTop={!cover || hasCoverInText} />
      {(newer ?? older) && (
        <nav className={styles.neighbours} aria-label={words.diary}>
          <Neighbour post={newer} rel="prev" label={words.newer} />
          <Neighbour post={older} rel="next" label={words.older} />
        </nav>
      )}
    </article>
  );
}
